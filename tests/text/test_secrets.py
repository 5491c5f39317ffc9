"""What must never be printed, and what only looks like it."""

from pathlib import Path

import pytest
from made_up import CONFIG, Trace

from zcdiag.text.redact import Redactor

FORMS = [[], ["--json"], ["--prompt"], ["--timeline"], ["--format", "markdown", "--timeline"]]
SECRET = "Zq8w7Ev6Rt5yU4i3"


def with_command(folder, command, config=CONFIG, **options):
    trace = Trace()
    trace.turn(0, ("shell", {"command": command}), **options)
    return trace.install(folder, config)


@pytest.mark.parametrize(
    "command",
    [
        f"curl -X POST -H 'Authorization: Bearer {SECRET}' http://h",
        f'curl -d a -H "X-Api-Key: {SECRET}" http://h',
        f"curl -d a -u me:{SECRET} http://h",
        f"curl -d a 'http://h/?key={SECRET}&x=1'",
        f"""curl -d '{{"password": "{SECRET}"}}' http://h""",
        f"git push https://me:{SECRET}@h/r.git",
        f"git push https://{SECRET}@h/r.git",
        f"deploy --password {SECRET}",
        f"deploy --client-secret={SECRET}",
        f"AWS_SECRET_ACCESS_KEY={SECRET} ./deploy",
        f"export PGPASSWORD='{SECRET}'; echo {SECRET} > a",
        f"mysql -u root -p{SECRET} -e 'drop table a'",
        f"sshpass -p {SECRET} ssh h reboot",
        f"echo {SECRET} | sudo -S reboot",
        f"echo '{SECRET}' | docker login -u me --password-stdin",
        f"echo me:{SECRET} | chpasswd",
        f"psql -c \"ALTER USER bob PASSWORD '{SECRET}'\"",
        f"mysql -e \"CREATE USER bob IDENTIFIED BY '{SECRET}'\"",
        f"KEY={SECRET} ./deploy",
        f"DB_PW={SECRET} ./deploy",
        f"echo 'token   =  {SECRET}' > a",
        f"nmcli dev wifi connect home password {SECRET}",
        f"gh secret set NAME --body {SECRET}",
        f"zip -P {SECRET} a.zip a",
        f"htpasswd -b users me {SECRET}",
        f"curl -d a -b 'session={SECRET}' http://h",
        f"git push https://me:a/{SECRET}@h/r.git",
        f"echo sk-ant-api03-{SECRET} >> .env",
        f"echo ghp_{SECRET} > token.txt",
        f"curl -d a https://hooks.slack.com/services/T0/B0/{SECRET}",
        f"cat > k <<EOF\n-----BEGIN RSA PRIVATE KEY-----\n{SECRET}\n-----END RSA PRIVATE KEY-----\nEOF",
        f"echo {'x' * 190} token={SECRET} > a",
    ],
)
def test_a_secret_in_a_command_is_hidden_in_every_format(zcdiag, tmp_path, command):
    options = with_command(tmp_path, command)

    for form in FORMS:
        result = zcdiag("explain", *options, *form)

        assert result.status == 10
        assert SECRET[:6] not in result.out + result.err


def test_the_configs_secrets_are_hidden_even_bare_and_if_stored_encrypted(zcdiag, recording):
    folder = recording("0.8.5-config-encrypted-key") / "zeroclaw"
    config = (folder / "config.toml").read_text() + f'[channels.telegram.home]\nbot_token = "{SECRET}"\n'
    options = with_command(
        folder,
        f"echo {SECRET} > a",
        config,
        error="X API error (401 Unauthorized): example-key-9999 is wrong",
    )

    outputs = [zcdiag("explain", *options, *form).out for form in FORMS]

    assert not [text for text in outputs if SECRET in text or "example-key-9999" in text]
    assert "[REDACTED] is wrong" in outputs[1]


def test_ordinary_text_is_not_taken_for_a_secret(explain, tmp_path):
    command = 'grep -rn "max_tokens" task-list.md | sort --key 2 > out; echo "$API_TOKEN"; mkdir -p keys'

    assert explain(*with_command(tmp_path, command))["tools"][0]["target"] == command


def cases(name):
    """Model-labelled texts, one a line. § stands for the secret, ↵ for a line break and ⇥ for a tab."""
    lines = (Path(__file__).parents[1] / "secrets" / name).read_text("utf-8").splitlines()
    return [line.replace("↵", "\n").replace("⇥", "\t") for line in lines]


@pytest.mark.parametrize("secret", [SECRET, "r7KxP2mWq9ZtB4vN8cYd3HsL"])
def test_a_labelled_secret_is_hidden_whole(secret):
    shown = [Redactor().hide(text.replace("§", secret)) for text in cases("labelled.txt")]

    assert [text for text in shown if secret[:4] in text or secret[-4:] in text] == []


def test_a_request_that_only_looks_as_if_it_held_a_secret_is_unchanged():
    assert [shown for text in cases("ordinary.txt") if (shown := Redactor().hide(text)) != text] == []


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("DB_PASSWORD=§ ./a", "swordfish"),
        ("PGPASSWORD=§ psql", "1234"),
        ("login --password § now", "swordfish"),
        ("Password: §", "swordfish"),
        ("my password is §. Log in", "swordfish"),
        ("my password is §, so log in", "hunter2"),
        ("the password for the router is §", "Summer2026!x"),
        ('password: "§" and go', "correct horse battery staple"),
        ("Password: § then go", "p4$$;w0rd&x"),
        ("PIN: §", "4821"),
        ("パスワードは§です", "hunter2"),
        ("aws configure set aws_secret_access_key §", "wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY"),
        ("curl 'http://h/?key=§&x=1'", "9f86d081884c7d659a2feaa0c55ad015"),
        ("Authorization: Basic §", "dXNlcjpwYXNz"),
        ("token=§ b", "aB3" * 2000),
    ],
    ids=lambda value: value[:30],
)
def test_the_secret_goes_and_nothing_else(text, secret):
    assert Redactor().hide(text.replace("§", secret)) == text.replace("§", "[REDACTED]")


def test_a_servers_plain_settings_are_not_secrets(explain, tmp_path):
    config = f'{CONFIG}[[mcp.servers]]\nenv = {{ NODE_ENV = "production", CRM = "{SECRET}" }}\n'

    answer = explain(*with_command(tmp_path, f"deploy production {SECRET}", config))

    assert answer["tools"][0]["target"] == "deploy production [REDACTED]"
