"""Programs that talk to other machines."""

from __future__ import annotations

import re
from collections.abc import Sequence

from zcdiag.effects import changes as c
from zcdiag.effects.model import READS, Assessment, Repeat, combine
from zcdiag.effects.shell.arguments import ParsedOptions, parse_options
from zcdiag.effects.shell.paths import file_change
from zcdiag.effects.shell.usage import (
    Invocation,
    Reads,
    ReadsUnless,
    ReadsWith,
    Subcommands,
    Table,
    on_other_machine,
)
from zcdiag.effects.shell.words import TEXT, as_url, is_harmless_sink, is_literal, may_be_several
from zcdiag.effects.urls import assess_get

_CURL_DATA = "-d --data --data-raw --data-binary --data-ascii --data-urlencode"
_CURL_BODIES = "-F --form --form-string --json"
_CURL_FILES = "-o --output -D --dump-header -c --cookie-jar --trace --trace-ascii --stderr"
_CURL = """
    -sSfLIikvgGN46qnO# -XHAeubmwxrEodFTDc= --silent --show-error --fail --fail-with-body --location --head
    --include --insecure --verbose --globoff --get --no-buffer --ipv4 --ipv6 --compressed --netrc --basic
    --digest --http1.0 --http1.1 --http2 --http3 --tlsv1.2 --tlsv1.3 --no-progress-meter --progress-bar
    --path-as-is --retry-connrefused --retry-all-errors --remote-name --request= --header= --user-agent=
    --referer= --user= --cookie= --max-time= --connect-timeout= --write-out= --proxy= --noproxy= --range=
    --retry= --retry-delay= --retry-max-time= --max-redirs= --max-filesize= --limit-rate= --resolve= --cacert=
    --cert= --key= --unix-socket= --oauth2-bearer= --url= --url-query= --data= --data-raw= --data-binary=
    --data-ascii= --data-urlencode= --form= --form-string= --json= --upload-file= --output= --dump-header=
    --cookie-jar= --trace= --trace-ascii= --stderr=
"""
_WGET = """
    -qSv46 -OTtUo= --quiet --no-verbose --server-response --spider --no-check-certificate --content-on-error
    --output-document= --output-file= --timeout= --tries= --user-agent= --header= --user= --password=
    --max-redirect= --method= --post-data= --post-file= --body-data= --body-file=
"""
_READING_METHODS = ("GET", "HEAD", "OPTIONS")
_SSH_SETTINGS = (
    *("batchmode", "connecttimeout", "stricthostkeychecking", "loglevel", "identitiesonly", "port", "user"),
    *("serveraliveinterval", "passwordauthentication", "connectionattempts", "preferredauthentications"),
)


def _address(urls: list[str], options: ParsedOptions) -> str | None:
    """The first URL's scheme and host, unless that word could be an unknown option's secret value."""
    address = re.match(r"(\w+://)?[^/?#]*", urls[0]) if urls else None
    return address[0] if address and is_literal(address[0]) and (address[1] or not options.unlisted) else None


def _request(
    method: str, urls: list[str], options: ParsedOptions, call: Invocation, fields: Sequence[str] = ()
) -> list[Assessment]:
    """What a request itself does, apart from saving the answer. `fields` are added to a GET's query."""
    if method not in _READING_METHODS:
        return [c.http_request(method, _address(urls, options))]
    # Other schemes, such as smtp, dict and gopher, can carry commands.
    schemes = {url.partition("://")[0].lower() for url in urls if "://" in url}
    headers = [header.partition(":")[0] for header in options.values("-H --header")]
    headers_unseen = any(name.startswith("@") or not is_literal(name) for name in headers)
    query = "".join(f"&{as_url(field)}" for field in fields)
    found = [assess_get(_with_query(as_url(url), query), call.shell.rules, headers) for url in urls]
    # These options send the request somewhere other than the URL's host, so only a rule can vouch.
    rerouted = options.has("--resolve --unix-socket") and not all(
        result.rule or result.teach for result in found
    )
    unsure = rerouted or headers_unseen or any(field.startswith("@") for field in fields)
    if options.unlisted:
        # An operand may be the value of the unlisted option, and so a secret.
        return [call.unknown_option()]
    return (
        [*found, call.unknown_option()]
        if unsure or not schemes <= {"http", "https", "ftp", "file"}
        else found
    )


def _with_query(url: str, query: str) -> str:
    address = url.partition("#")[0]
    return f"{address}{query}" if "?" in address or not query else f"{address}?{query[1:]}"


def _saved(paths: list[str]) -> list[Assessment]:
    return [file_change(c.WRITES, path) for path in paths if path != "-" and not is_harmless_sink(path)]


def _curl(call: Invocation) -> Assessment:
    options = parse_options(call.args, _CURL)
    posts = options.has(_CURL_BODIES) or (options.has(_CURL_DATA) and not options.has("-G --get"))
    implied = "PUT" if options.has("-T --upload-file") else "POST" if posts else "GET"
    named = [method.upper() for method in options.values("-X --request") if method not in _READING_METHODS]
    urls = sorted([*options.operands, *options.values("--url")], key=lambda url: "://" not in url)
    fields = options.values(f"{_CURL_DATA} --url-query")
    found = _request(named[0] if named else implied, urls, options, call, fields)
    found += _saved(options.values(_CURL_FILES))
    if options.has("-O --remote-name"):
        found.append(c.WRITES_FILES.of(call.label))
    if any(
        "%output" in text or text.startswith("@") or TEXT in text for text in options.values("-w --write-out")
    ):
        found.append(call.unknown_option())
    return combine(found)


def _wget(call: Invocation) -> Assessment:
    options = parse_options([word for word in call.args if word != "-nv"], _WGET)
    implied = "POST" if options.has("--post-data --post-file --body-data --body-file") else "GET"
    method = [implied, *options.values("--method")][-1].upper()
    found = _saved(options.values("-O --output-document -o --output-file"))
    if not options.has("-O --output-document --spider") and method == "GET":
        found.append(c.CHANGES_FILES.repeating(Repeat.DUPLICATE).of(call.label))
    return combine(_request(method, options.operands, options, call) + found)


def _httpie(call: Invocation) -> Assessment:
    options = parse_options(
        call.args, "-bhvFI -ap= --body --headers --follow --ignore-stdin --check-status --timeout="
    )
    words = options.operands
    method = words.pop(0) if words and words[0].isalpha() and words[0].isupper() else None
    # With no method named, fields or piped input make the request a POST.
    fields = [item.replace("==", "=", 1) for item in words[1:] if re.match(r"[\w.-]+==", item)]
    headers = [item for item in words[1:] if re.match(r"[\w-]+:(?!=)", item)]
    options.given += [("--header", header) for header in headers]
    has_body = len(fields) + len(headers) < len(words[1:])
    return combine(_request("POST" if has_body else method or "POST", words[:1], options, call, fields))


def _ssh(call: Invocation) -> Assessment:
    options = parse_options(call.args, "-46nqtTvxC -iplJo=", leading=True)
    host, *command = options.operands or [TEXT]
    settings = {re.split("[= ]", setting.lower())[0] for setting in options.values("-o")}
    if options.unlisted or not settings <= set(_SSH_SETTINGS) or may_be_several(host):
        return c.on_host(c.RUNS_REMOTELY, None)
    script = " ".join(command) if command else call.stdin if is_literal(call.stdin) else TEXT
    return on_other_machine(host, call.shell.run_script(script, remote=True))


def _copy(call: Invocation) -> Assessment:
    target = call.args[-1] if call.args else ""
    host, colon, _ = target.partition(":")
    if colon and "/" not in host:
        address = target if "://" in target else host
        return c.on_host(c.SENDS_DATA.repeating(Repeat.OVERWRITE), address if is_literal(address) else None)
    return c.WRITES_FILES.of(call.label) if is_literal(target) else c.CHANGES_REMOTE.of(call.label)


def _openssl(call: Invocation) -> Assessment:
    flags = """
        -noout -text -dates -subject -issuer -enddate -startdate -serial -fingerprint -sha1 -sha256
        -sha512 -md5 -modulus -hex -base64 -showcerts -brief -a -v
    """
    with_value = ("-in", "-inform", "-connect", "-servername", "-checkend", "-ext", "-CAfile")
    for previous, word in zip(["", *call.args], call.args, strict=False):
        listed = word in flags.split() or word in with_value or previous in with_value
        if (word.startswith("-") and not listed) or not is_literal(word):
            return call.unknown_option()
    # s_client sends its input to the server.
    return c.SENDS_MESSAGE.of(call.label) if call.path[-1] == "s_client" and call.stdin.strip() else READS


PROGRAMS: Table = {
    "dig nslookup host whois ping ping6 traceroute tracepath": None,
    # On BSD, this resets the counters.
    "netstat": ReadsUnless({"-z": c.CHANGES_STATE}),
    "curl": _curl,
    "wget": _wget,
    "http https xh": _httpie,
    "ssh": _ssh,
    "scp": _copy,
    "rsync": ReadsWith(
        "-n --dry-run --list-only",
        """-avrzhiclptu --archive --verbose --recursive --delete --itemize-changes --checksum --stats
        --exclude=""",
        _copy,
    ),
    "nc ncat netcat": ReadsWith("-z", "-vn46 -w=", c.CHANGES_REMOTE),
    "ssh-keygen": ReadsWith("-l", "-v -fE=", c.CHANGES_FILES),
    "ssh-add": ReadsWith("-l -L", "", c.CHANGES_STATE),
    "ssh-keyscan": Reads("-H46 -tpT="),
    "openssl": Subcommands({"version x509 dgst sha256 sha1 md5 rand verify s_client": _openssl}),
    "sftp ftp lftp telnet socat ssh-copy-id ansible ansible-playbook certbot": c.CHANGES_REMOTE,
    "mail mailx sendmail mutt msmtp swaks wall notify-send mosquitto_pub ntfy lp lpr": c.SENDS_MESSAGE,
}
