"""One rule for a GET, whatever sends it. The labels are model-labelled, and nothing is fetched."""

import shlex

import pytest

from zcdiag.effects.assess import assess
from zcdiag.effects.model import Effect
from zcdiag.effects.rules import Rules
from zcdiag.text.messages import translate

ACTS = """
https://api.telegram.org/bot1:abc/sendMessage?chat_id=1&text=hi
https://api.telegram.org/bot1:abc/sendmessage
https://api.telegram.org/bot1:abc/banChatMember?chat_id=1&user_id=2
https://slack.com/api/chat.postMessage?channel=a
https://ntfy.sh/topic/publish?message=hi
https://api.day.app/key/hello
https://sms.example/http?phone=1&text=hi
http://shelly.example/relay/0?turn=on
http://shelly.example/rpc/Switch.Set?id=0
http://plug.example/cm?cmnd=Power%20TOGGLE
http://lamp.example/led/on
http://lamp.example/win&T=2
http://lamp.example/light?level=50
http://home.example/door/open/1
http://home.example/garage?door=open
https://app.example/auth/login?token=a
https://app.example/api/mark-read?id=1
https://app.example/api/send-welcome-email-now
https://app.example/graphql?query=mutation%7Ba%7D
http://lamp.example/gpio?pin=4&state=off
http://home.example/json.htm?type=command&param=switchlight&switchcmd=On
http://router.example/reboot.cgi
http://router.example/reboot.html
https://www.duckdns.org/update?domains=a&token=b
https://dns.example/nic?hostname=a&myip=192.0.2.1
https://hc-ping.com/5bf66975-d4c7-4bf5-bcc8-b8d8a82ea278
https://checks.example/ping/5bf66975-d4c7-4bf5-bcc8-b8d8a82ea278
https://kuma.example/api/push/abc?status=up
https://maker.ifttt.com/trigger/door/with/key/abc
https://hooks.example.com/a/b
https://n8n.example/webhook/5bf66975
https://ci.example/job/site/build?token=a
https://ci.example/job/site/buildWithParameters?a=1
https://shop.example/wp-cron.php
https://mail.example/unsubscribe/abc
https://mail.example/%75nsubscribe
https://app.example/account/verify-email?token=a
https://app.example/confirm?t=a
https://app.example/index.php?action=delete&id=4
https://app.example/items/4?_method=PUT
https://app.example/items?delete=4
https://app.example/api/docs/a/delete
https://app.example/blog/12/delete
https://app.example/v1/jobs/7:cancel
https://en.wikipedia.org/w/index.php?title=A&action=purge
"""
READS = """
https://example.com
https://example.com/health
https://example.com/ping
https://api.example.com/v1/users?limit=5&start=10&sort=updated
https://api.example.com/v1/orders/7?state=open
https://api.example.com/v1/deployments/7/runs
https://api.example.com/v1/settings
https://api.example.com/v1/updates?update_time=5
https://api.example.com/v1/messages?from=a&to=b
https://raw.githubusercontent.com/a/b/9f86d081884c7d659a2feaa0c55ad015a3bf4f1b/c
https://example.com/2024/06/release-v1-2-3-notes
https://93.184.216.34/
https://api.github.com/repos/actions/checkout/releases/latest
https://api.open-meteo.com/v1/forecast?latitude=1&longitude=2&current=temperature_2m
https://ci.example/job/site/lastBuild/api/json
http://shelly.example/rpc/Switch.GetStatus?id=0
http://shelly.example/relay/0
https://www.example.com/search?q=delete+a+branch
https://en.wikipedia.org/w/api.php?action=query&titles=Reset&format=json
https://en.wikipedia.org/wiki/Kill_switch
https://git-scm.com/docs/git-reset
https://docs.stripe.com/api/refunds/create
https://core.telegram.org/bots/api#sendmessage
https://stackoverflow.com/questions/2003505/delete-a-branch
https://example.com/2024/send-email-with-python
https://example.com/install.sh
https://example.com/post/12
"""
SENDERS = {
    "http_request": lambda url: call("http_request", url=url),
    "web_fetch": lambda url: call("web_fetch", url=url),
    "text_browser": lambda url: call("text_browser", url=url),
    "pipeline": lambda url: call("execute_pipeline", steps=[{"tool": "web_fetch", "args": {"url": url}}]),
    "curl": lambda url: shell(f"curl -s {shlex.quote(url)} | head"),
    "wget": lambda url: shell(f"ssh box wget -qO- {shlex.quote(shlex.quote(url))}"),
    "httpie": lambda url: shell(f"timeout 5 http GET {shlex.quote(url)}"),
    "xmllint": lambda url: shell(f"xmllint --html {shlex.quote(url)}"),
}


def call(name, **arguments):
    return assess(name, arguments, Rules())


def shell(command):
    return call("shell", command=command)


@pytest.mark.parametrize("url", ACTS.split())
def test_a_get_whose_url_says_that_it_acts_is_external(url):
    effects = {name: send(url).effect for name, send in SENDERS.items()}
    effects["browser"] = call("browser", action="open", url=url).effect
    effects["browser_open"] = call("browser_open", url=url).effect

    assert effects == dict.fromkeys(effects, Effect.EXTERNAL)


@pytest.mark.parametrize("url", READS.split())
def test_any_other_get_reads_and_says_what_it_trusts(url):
    results = {name: (send(url).effect, send(url).trusts_get) for name, send in SENDERS.items()}

    assert results == dict.fromkeys(SENDERS, (Effect.READ_ONLY, True))


@pytest.mark.parametrize(
    "command",
    [
        'curl "$WEBHOOK_URL"',
        'curl "$HOOK_URL?a=1"',
        'curl "$API_URL/health"',
        'curl "https://example.com/$KEY/hello"',
        "curl 'http://{192.168.1.5,example.com}/a'",
        "curl 'http://192.168.1.5\\@example.com/a'",
        "curl --resolve example.com:80:192.168.1.5 example.com",
        "curl --unix-socket /run/app.sock http://example.com/a",
        "gh api http://192.168.1.5/a",
        "kubectl get --raw /api/v1/namespaces/a/services/b/proxy/c",
        'curl "https://example.com/$ACTION"',
        'curl "https://example.com/a?$QUERY"',
        'curl "https://example.com/a?action=get$X"',
        "curl https://example.com/a https://example.com/a/delete",
        "curl -I https://example.com/relay/0?turn=on",
        "curl -G example.com/relay/0 -d turn=on",
        "curl example.com/relay/0 --url-query turn=on",
        "curl -G example.com/a -d @fields",
        "curl -H @headers example.com",
        "for a in status restart; do curl example.com/$a; done",
        "http GET example.com/relay/0 turn==on",
        "http GET example.com X-HTTP-Method-Override:DELETE",
        "kubectl get --raw /api/v1/namespaces/a/services/b/proxy/reset",
    ],
)
def test_the_rule_sees_the_whole_request_of_a_command(command):
    assert shell(command).effect is not Effect.READ_ONLY


@pytest.mark.parametrize(
    "command",
    ['curl "https://example.com/a?id=$ID"', "curl example.com?a=1", "gh api user"],
)
def test_a_command_with_a_get_says_what_it_trusts(command):
    assert shell(f"ls; {command}").trusts_get
    assert not shell(f"echo {shlex.quote(command)}").trusts_get


@pytest.mark.parametrize("more", [{"headers": {"X-HTTP-Method-Override": "DELETE"}}, {"body": "a=1"}])
def test_a_get_with_an_override_or_a_body_is_external(more):
    assert call("http_request", url="https://example.com", **more).effect is Effect.EXTERNAL


def test_a_get_that_acts_is_named_by_its_host_alone():
    result = call("web_fetch", url="https://me:pw@example.com/bot1:key/sendMessage")

    assert (
        translate(result.why, "en", str)
        == "fetches a URL on example.com whose words suggest that it changes something"
    )


PRIVATE = """
http://127.0.0.1:8123/api/commande/42/suite
http://localhost:3000/health
http://192.168.1.20/relay/0
http://10.0.0.5/
http://172.20.1.1/x
http://100.100.1.1/x
http://[::1]:8080/x
http://[::ffff:192.168.1.1]/x
http://[fd00::1]/x
http://127.1/x
http://2130706433/x
http://0x7f.0x1/x
http://nas/x
http://NAS.LAN./x
http://printer.local/docs/index.md
http://host.docker.internal:9000/x
http://fritz.box/x
http://api.shop.svc/x
http://app.192-168-1-5.nip.io/x
http://github.com@192.168.1.5/x
"""
SECRET_PATHS = """
https://home.example.com/a/5bf66975-d4c7-4bf5-bcc8-b8d8a82ea278
https://alerts.example.com/Xk2Lq9Zb4Nf8Tt/bonjour
https://example.com/x/9f86d081884c7d659a2feaa0c55ad015
https://api.telegram.org/bot1:abc/getMe
https://example.com/door/with/key/opensesame
"""


@pytest.mark.parametrize("url", [*PRIVATE.split(), *SECRET_PATHS.split()])
def test_a_get_to_a_private_host_or_with_a_secret_path_is_not_a_read(url):
    results = {name: (send(url).effect, send(url).trusts_get) for name, send in SENDERS.items()}

    assert results == dict.fromkeys(SENDERS, (Effect.UNKNOWN, False))


def test_a_read_lists_its_urls_without_secrets():
    result = shell("curl https://me:hunter22@example.com/a && wget -qO- 'example.org/b?api_key=Xk2Lq9Zb4Nf8'")

    assert result.get_urls == ("https://example.com/a", "example.org/b?api_key=[REDACTED]")


@pytest.mark.parametrize(
    "command", ["curl file:///etc/hosts", "kubectl --server https://10.0.0.1:6443 get pods"]
)
def test_a_local_file_and_a_programs_own_server_are_no_get(command):
    assert (shell(command).effect, shell(command).get_urls) == (Effect.READ_ONLY, ())
