"""Finds the secrets that have no label: by their place in a command, header or URL, or by their shape."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from zcdiag.text.redact.values import (
    LONGEST_JUDGED,
    Span,
    Test,
    compiled,
    is_key,
    is_literal,
    is_no_word,
    is_random,
    is_random_and_no_id,
    value_at,
)


class _Place(NamedTuple):
    cues: str  # the pattern is tried only on text that holds one of these words, in any case
    pattern: str  # its last matching group is the secret; without a group, the value that follows is
    test: Test = is_literal


def _is_no_port(value: str) -> bool:
    return is_literal(value) and not re.fullmatch(r"[\d.]+(?::\d+)+(?:/\w+)?|-.*", value)


_FURTHER_ON = r"(?:[^\n;|&]|(?<=\\)\n){0,200}?\s"
_WORD = r"[^\s;|&]{1,200} {1,9}"


def _option(programs: str, option: str) -> _Place:
    """An option that takes a password in these programs, and something else in others."""
    names = "|".join(programs.split())
    return _Place(programs, rf"(?<![\w-])(?:{names})[\w.-]{{0,12}}(?=\s){_FURTHER_ON}{option}", _is_no_port)


_COMMANDS = (
    _option("mysql mariadb 7z unrar", "-p"),
    _option("mongo influx", "-p +"),
    _option("sqlcmd bcp isql osql zip unzip ipmitool mosquitto_", "-P ?"),
    _option("redis-cli valkey-cli", "(?:-a|AUTH(?: +\\w+(?= +[^\\s;|&>]))?) +"),
    _option("ldap", "-w ?"),
    _option("ssh-keygen", "-[NP] +"),
    _option("useradd usermod cqlsh", "-p +"),
    _option("add-generic-password add-internet-password", "-w +"),
    _option("unlock-keychain create-keychain", "-p +"),
    _Place("sshpass", r"\bsshpass +-p ?"),
    _Place("login", rf"\blogin(?: {_WORD}| +)(?=-){_FURTHER_ON}-p ?|\blogin +-p +", _is_no_port),
    _Place("openssl", rf"\bopenssl {_FURTHER_ON}(?:-[kK] +|pass:|passwd (?:-\w+ ){{1,3}})"),
    _Place(
        "smb rpcclient", rf"\b(?:smb\w{{1,9}}|rpcclient)\b{_FURTHER_ON}(?:-U ?|--user[ =])[^\s%]{{1,99}}%"
    ),
    _Place("secret", rf"\bsecret set\b{_FURTHER_ON}(?:--body[ =]|-b ?|--value[ =])"),
    _Place("--secret-string securestring", r"(?i)--secret-string[ =]|-SecureString +(?:-String +)?(?!-)"),
    _Place("securestring", rf"\bput-parameter\b{_FURTHER_ON}--value[ =]"),
    _Place(
        "htpasswd mosquitto_passwd", rf"\b(?:htpasswd|mosquitto_passwd) +-\w{{0,5}}b\w{{0,5}} +{_WORD}{_WORD}"
    ),
    _Place("-setairportnetwork", rf"-setairportnetwork +{_WORD}{_WORD}"),
    _Place(
        "token passw secret key",
        r"""\b(?:echo|printf) +(?:-n +)?["']?([^\s"']{1,200})["']? """
        r"[^\n;&]{0,99}(?:token|passw|secret|key\b)",
        is_key,
    ),
    _Place("rabbitmqctl", rf"\brabbitmqctl +(?:add_user|change_password) +{_WORD}"),
    _Place("wpa_passphrase", rf"""\bwpa_passphrase +(?:"[^"\n]{{1,40}}" +|{_WORD})"""),
    _Place("net", rf"\bnet +use(?:r +{_WORD}| {_FURTHER_ON}/user:{_WORD})(?!/)", is_no_word),
    _Place("sqlplus expdp impdp rman", rf"\b(?:sqlplus|expdp|impdp|rman)\b{_FURTHER_ON}\w{{1,40}}/([^\s@]+)"),
    _Place("lftp", rf"\blftp\b{_FURTHER_ON}-u +[^\s,]{{1,99}},"),
    _Place("identified", r"(?i)\bidentified (?:with \w{1,40} )?by +", is_no_word),
    _Place("identified", r"""(?i)\bidentified (?:with \w{1,40} )?by +(?=["'])"""),
    _Place(
        "curl wget http xh",
        rf"\b(?:curl|wget|https?|xh)(?=\s){_FURTHER_ON}"
        r"(?:-[a-zA-Z]{0,4}[uU] ?|-a |--(?:proxy-)?user[ =]|--auth[ =])"
        r"""["']?[^\s:"']{0,100}:(?!//)([^\s"']+)""",
    ),
    _Place("-u", r"""\s(?:-u ?|--user[ =])["']?[^\s:"']{0,100}:(?!//)([^\s"']+)""", is_no_word),
    _Place("curl", r"""\s(?:-u ?|--user[ =])["']?([^\s:"']{8,200}):["']?(?!\S)""", is_random),
    _Place("curl", r"""\s(?:-b|--cookie) +["']?[\w.-]{1,100}=([^"'\s]+(?:; [^"'\s]+)*)"""),
    _Place(
        "sudo passw stdin login secret",
        r"""\b(?:echo|printf) +(?:-[ne] +|["']%s(?:\\n)?["'] +)?["']?([^\n|"']{1,200}?)["']? {0,9}\| {0,9}"""
        r"(?:sudo +-\w{0,5}S|(?:sudo )?(?:ch|smb)?passwd|[^|\n]{0,200}(?:--(?:password-)?stdin|--with-token|"
        r"--passphrase-fd|secret (?:set|create|put)))",
    ),
    _Place("<<<", r"(?:sudo +-\w{0,5}S|passwd|--password-stdin|--with-token)[^\n<]{0,200}<<< ?"),
    # Options that often take a secret, in any program. So the value must also look random.
    _Place("-p -w -k -a -t /p:", r"(?<!\S)(?:-[pPwkaAt] +|-p|/p:)", is_random_and_no_id),
)
_HEADERS_AND_URLS = (
    _Place(
        "authorization",
        r"""(?i)authorization\\?["']? ?[:=] ?\\?["']?(?:bearer|basic|token|bot|digest|api-?key|key|ssws) +"""
        r"""(?:([^\s"'\\]+)(?=\\?["'])|(?![a-z]{1,15}\b[^\w=+/-]|(?-i:[a-z]+$))([^\s"'\\]+))""",
    ),
    _Place("authorization", r"""(?i)["'](?:proxy-)?authorization\\?["']? ?: ?\\?["']?([^\s"'\\]+)\\?["']"""),
    _Place("bearer", r"(?i)\bbearer +", is_no_word),
    _Place(
        "cookie",
        r"""(?i)cookie\\?["']? ?: ?\\?["']?([\w.-]{1,100}=[^\s"'\\]+(?: [^\s"'\\=]{1,99}=[^\s"'\\]*)*)""",
    ),
    _Place("@", r"://[^\s/:?#\[]{0,200}:(?!\d{1,5}[/?#,])([^\s\"']{1,400})@"),
    _Place("@", r"://([\w.~%+=-]{8,400})@", is_key),
    _Place(
        "@", r"(?<![\w:/-])(?!mailto|sip)\w{1,40}:([^\s@:/]{1,200})@(?:tcp\(|[\w.-]{1,99}[:/])", is_no_word
    ),
    _Place(
        "sig= signature= code= appid=",
        r"""(?i)[?&](?:sig|code|appid|[\w-]{0,9}signature)=([^\s&"'#]+)""",
        is_key,
    ),
    _Place("auth credential", r"""(?:[Aa]uth|Credential)\w{0,12} ?=? ?\(["'][^"'\n]{0,99}["'], ?(?=["'])"""),
    _Place(
        "hook",
        r"(?:hooks\.slack\.com/\w{1,12}|discord(?:app)?\.com/api/webhooks|hooks\.zapier\.com/hooks)/([\w/-]+)",
    ),
    _Place("webhook.office.com", r"webhook\.office\.com/webhookb2/([\w@/-]+)"),
    # A path segment that the one before it labels, as in IFTTT's `/with/key/KEY`.
    _Place(
        "key/ token/ secret/ password/ auth/",
        r"(?i)(?<=[\w*\]])/(?:(?:api|access|auth)[_-]?)?(?:key|token|secret|password|auth)/([\w.~%+=:-]+)",
        lambda value: is_random(value) or (len(value) >= 8 and value.isalnum() and is_no_word(value)),
    ),
    _Place("/with/key/", r"/with/key/([\w-]+)"),
    # Whoever knows the URL of a webhook, a heartbeat check or a push service can use it.
    _Place(
        "hook /ping/ /push/ /trigger/ /heartbeat/",
        r"/(?:(?:web)?hooks?(?:-test)?|ping|push|trigger|heartbeat)/(?:[\w-]{1,12}/){0,3}([\w-]{10,})(?![\w.-]*\.[a-z])",
        is_random,
    ),
    _Place(
        "hc-ping.com hchk.io nosnch.in webhook.site api.day.app ftqq.com api.pushcut.io cronitor.link",
        r"(?:hc-ping\.com|hchk\.io|nosnch\.in|webhook\.site|api\.day\.app|ftqq\.com|api\.pushcut\.io|"
        r"cronitor\.link(?:/p)?)/([\w-]{6,})",
        is_no_word,
    ),
    # Services that take their API key as a segment of the path.
    _Place(
        "infura.io alchemy.com exchangerate-api.com pirateweather.net quiknode.pro",
        r"(?:infura\.io|alchemy\.com|exchangerate-api\.com|pirateweather\.net|quiknode\.pro)"
        r"(?:/(?:ws|v\d|forecast)){0,2}/([\w-]{16,})",
        is_random,
    ),
    _Place("/bot", r"/bot(\d+:[\w-]+)"),
)
_SHAPES = (
    _Place(
        "-----begin", r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----([\s\S]*?)(?:-----END|\Z)", bool
    ),
    _Place(":aa", r"\b(\d{6,12}:AA[\w-]{30,})"),
    _Place("sk-", r"(?<![A-Za-z\d])(sk-(?!learn|SK\b)(?![a-z]+\b(?!-))[\w-]{6,})"),
    _Place(
        "_live_ _test_ ghp_ gho_ ghu_ ghs_ ghr_ github_pat_ glpat- xox xapp- gsk_ whsec_ hvs. enc: enc2:",
        r"(?<![A-Za-z\d])((?:[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|xapp-|gsk_|"
        r"whsec_|hvs\.|enc2?:)[\w-]{6,})",
    ),
    _Place(
        "pplx- xai- nvapi- zc_ zcr_ hf_ npm_ pypi- _v1_ shp dckr_ lin_api_ ntn_ "
        "tvly- tskey- r8_ sbp_ glsa_ gocspx- sg.",
        r"(?<![A-Za-z\d])((?:pplx-|xai-|nvapi-|zcr?_|hf_|npm_|pypi-|do[por]_v1_|shp(?:at|ss|ca)_|dckr_pat_|"
        r"lin_api_|ntn_|tvly-|tskey-|r8_|sbp_|glsa_|GOCSPX-|SG\.[\w-]{12,40}\.)[\w-]{12,})",
        lambda value: is_random(value) or bool(re.search(r"[A-Za-z\d]{16}", value)),
    ),
    _Place(
        "akia asia aiza ya29. age-secret",
        r"\b((?:AKIA|ASIA)[A-Z\d]{16}|AIza[\w-]{30,}|ya29\.[\w-]{20,}|AGE-SECRET-KEY-\w+)",
    ),
    _Place("eyj", r"(?<![\w-])(eyJ[\w-]{8,}\.[\w.-]{8,})"),
    # ZeroClaw's own scrubbing keeps the first four characters.
    _Place("*[redacted]", r"([\w./+-]{0,4}\*\[REDACTED\])", bool),
)
_PLACES = [(place.cues.split(), place) for place in (*_COMMANDS, *_HEADERS_AND_URLS, *_SHAPES)]
_ANY_CUE = "|".join(re.escape(cue) for cues, _ in _PLACES for cue in cues)


def placed_secrets(text: str) -> Iterator[Span]:
    lowered = text.lower()
    if compiled(_ANY_CUE).search(lowered):
        for cues, place in _PLACES:
            if any(cue in lowered for cue in cues):
                yield from _secrets_at(place, text)


def _secrets_at(place: _Place, text: str) -> Iterator[Span]:
    position = 0
    while found := compiled(place.pattern).search(text, position):
        if found.lastindex:
            span = (
                found.span(found.lastindex) if place.test(found[found.lastindex][:LONGEST_JUDGED]) else None
            )
        else:
            span = value_at(text, found.end(), place.test)
        position = max(found.end(), span[1] if span else 0)
        if span:
            yield span
