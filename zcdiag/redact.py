"""Hides secrets in text that came from a config or a log."""

import re
from collections.abc import Iterable
from functools import cache

HIDDEN = "[REDACTED]"

# A shorter literal would blank out ordinary words.
_SHORTEST_LITERAL = 6

_NAME = (
    r"(?:token|secret|passw(?:or)?d|passphrase|(?<![a-z])pass|_pwd?\b|_pat\b|;pwd|credentials?|"
    r"(?:api|access|secret|private|user|auth|app|client|account|license)[_-]?key|_key|(?-i:\bKEY)|(?<![a-z])auth)"
    r"(?:[_-][a-z0-9]{1,16}){0,2}"
)
_VALUE = r"""(?:\\?"(?P<double>[^"\n]+?)\\?(?:"|$)|'(?P<single>[^'\n]+)|(?P<bare>[^\s"'`;&|<>]+))"""
_SAME_COMMAND = r"[^\n;|&]{0,200}?\s"

# Each pattern, behind words of which the text must hold one. The last group that matches is the secret.
_PATTERNS = {
    "-----begin": r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----([\s\S]*?)(?:-----END|\Z)",
    "authorization cookie": (
        r"""(?i)(?:authorization|cookie)\\?["']? ?: ?\\?["']?(?:(?:bearer|basic|token|bot) +)?"""
        r"""([^"'\\\n]+)"""
    ),
    "bearer": r"(?i)\bbearer +((?=[\w.~+/=-]{0,64}[\d_-])[\w.~+/=-]{6,}|[\w.~+/=-]{16,})",
    "token secret pass _pw ;pwd _pat credential key auth": (
        rf"""(?i){_NAME}\\?["']? {{0,20}}[:=] {{0,20}}(?![=\s]){_VALUE}"""
    ),
    # In prose, a word after "password" is one only if it is quoted or has a digit or a sign.
    "passw passphrase identified": (
        r"""(?i)(?:passw(?:or)?d|passphrase|identified by)(?: is)? +"""
        r"""(?:'([^'\n]+)|"([^"\n]+)|(?![-<>|&;/.~$])(?=\S{0,64}[\d!@#%^&*])([^\s"']{4,}))"""
    ),
    "sudo chpasswd stdin": (
        r"""\b(?:echo|printf) +(?:-n +)?["']?([^\n|"']{1,200}?)["']? *\| *"""
        r"(?:sudo +-\w*S|(?:sudo )?chpasswd|[^|\n]{0,200}--(?:password-)?stdin)"
    ),
    "secret": rf"\bsecret set\b{_SAME_COMMAND}(?:--body[ =]|-b ?){_VALUE}",
    "sqlcmd zip": rf"\b(?:sqlcmd|zip|unzip)(?:{_SAME_COMMAND}| )-P ?{_VALUE}",
    "htpasswd": rf"\bhtpasswd +-\w*b\w* +\S+ +\S+ +{_VALUE}",
    "curl": r"""\s(?:-b|--cookie) +["']?[\w.-]{1,100}=([^"'\s]+(?:; [^"'\s]+)*)""",
    "--": rf"(?i)--(?:[a-z]{{1,12}}-){{0,3}}(?:{_NAME}|key|oauth2-bearer) +(?!-){_VALUE}",
    "token secret pass key": r"""(?i)(?:token|secret|password|key)(?: is| provided:)? +["'`]?"""
    r"(?=[\w.~+/=-]{0,64}\d)([\w~+/=-]{12,}[\w.~+/=-]*)",
    "@": r"://[^\s/:@]{0,200}:(?!\d{1,5}/)(\S{1,400})@|://([\w.~%+=-]{16,400})@",
    "? &": r"""(?i)[?&](?:key|sig|signature|code|appid|x-amz-signature)=([^\s&"'#]+)""",
    "curl wget": r"""\s(?:-[a-zA-Z]{0,4}[uU] ?|--(?:proxy-)?user[ =])["']?[^\s:"']{0,100}:(?!//)([^\s"']+)""",
    "mysql mariadb": rf"\b(?:mysql|mariadb)[\w-]{{0,10}}\b{_SAME_COMMAND}-p{_VALUE}",
    "sshpass login mongo": rf"\b(?:sshpass|login|mongo\w{{0,10}})\b{_SAME_COMMAND}-p ?{_VALUE}",
    "redis-cli": rf"\bredis-cli\b{_SAME_COMMAND}-a +{_VALUE}",
    "hooks": r"(?:hooks\.slack\.com/services|discord(?:app)?\.com/api/webhooks)/([\w/-]+)",
    "/bot": r"/bot(\d+:[\w-]+)",
    ":aa": r"\b(\d{6,12}:AA[\w-]{30,})",
    "sk- sk_ rk_ gh glpat- xox xapp- pplx- xai- nvapi- gsk_ zc hf_ npm_ pypi- whsec_ hvs. enc": (
        r"(?<![A-Za-z0-9])((?:sk-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|xapp-|"
        r"pplx-|xai-|nvapi-|gsk_|zcr?_(?=[0-9a-zA-Z]{16})|hf_(?=\w{30})|npm_(?=\w{30})|pypi-(?=\w{20})|"
        r"whsec_|hvs\.|enc2?:)[\w-]{6,})"
    ),
    "akia asia aiza ya29.": r"\b((?:AKIA|ASIA)[A-Z0-9]{16}|AIza[\w-]{30,}|ya29\.[\w-]{20,})",
    "eyj": r"(?<![\w-])(eyJ[\w-]{8,}\.[\w.-]{8,})",
    # ZeroClaw's own scrubbing keeps the first four characters.
    "*[redacted]": r"([\w./+-]{0,4}\*\[REDACTED\])",
}
_TRIGGER = re.compile("|".join(re.escape(word) for words in _PATTERNS for word in words.split()))

# Names of variables and settings that hold no secret themselves.
_NOT_A_SECRET = re.compile(r"\$[{(]?\w*[})]?|\d{1,5},?|(?i:true|false|null|none),?|\[REDACTED\].*|[{\[]")

_compiled = cache(re.compile)


def _secret_spans(text: str) -> list[tuple[int, int]]:
    lowered = text.lower()
    if not _TRIGGER.search(lowered):
        return []
    return [
        found.span(found.lastindex)
        for words, source in _PATTERNS.items()
        if any(word in lowered for word in words.split())
        for found in _compiled(source).finditer(text)
        if found.lastindex and not _NOT_A_SECRET.fullmatch(found[found.lastindex])
    ]


class Redactor:
    """Hides known secrets wherever they stand, and anything else that has the shape of one."""

    def __init__(self, secrets: Iterable[str] = ()) -> None:
        self._literals: set[str] = set()
        self.add(secrets)

    def add(self, secrets: Iterable[str]) -> None:
        self._literals.update(secret for secret in secrets if len(secret) >= _SHORTEST_LITERAL)

    def learn(self, text: str) -> None:
        """Remember the secrets in `text`, so that they stay hidden when quoted without their label."""
        found = (text[start:end] for start, end in _secret_spans(text))
        self.add(secret for secret in found if not secret.isalpha())

    def hide(self, text: str) -> str:
        spans = _secret_spans(text)
        for literal in self._literals:
            if literal in text:
                spans += [found.span() for found in re.finditer(re.escape(literal), text)]
        if not spans:
            return text
        pieces, shown_from = [], 0
        for start, end in sorted(spans):
            if start >= shown_from:
                pieces += [text[shown_from:start], HIDDEN]
            shown_from = max(shown_from, end)
        return "".join([*pieces, text[shown_from:]])
