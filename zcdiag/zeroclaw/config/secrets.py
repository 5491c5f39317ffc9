"""Finds the secrets in a config, and decrypts the stored ones."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle
from typing import Any

from zcdiag.filesystem import read_regular
from zcdiag.text.messages import ZcdiagError
from zcdiag.zeroclaw.config.families import FAMILIES
from zcdiag.zeroclaw.config.load import Config

ENCRYPTED = ("enc2:", "enc:")
KEY_FILE = ".secret_key"

_NONCE_BYTES, _TAG_BYTES, _KEY_BYTES = 12, 16, 32
_SECRET_WORDS = ("key", "token", "secret", "pass", "credential", "auth", "cookie", "header")
_SECRET_NAMES = ("env", "webhook_url", "db_url", "amqp_url", "dsn")
# Names that hold one of those words and no secret.
_HARMLESS_ENDS = (
    "_path",
    "_file",
    "_dir",
    "_env",
    "_mode",
    "_flow",
    "_url",
    "_id",
    "keywords",
    "passthrough",
)
# These headers hold no secret, and hiding a value such as `zeroclaw` would hide that word everywhere.
_PUBLIC_HEADERS = ("accept", "anthropic-version", "content-type", "http-referer", "user-agent", "x-title")
_PUBLIC_VARIABLES = re.compile(
    r"(?:.*_)?(?:tz|lang|home|path|dir|env|level|region|host|port|mode|model|user|username|debug)"
)
# A local server's dummy key is often its own name. Hiding that would hide the profile's name too.
_PLACEHOLDERS = {*FAMILIES, "lm-studio", "llama.cpp"}

_IN_URL = r"://(?:[^/@\s:]*:([^/\s]+)|([^/@\s:]+))@|(?i:[?&][\w-]*(?:key|token|secret|sig|pass|auth|code)\w*=)([^&#\s]+)"
_QUOTED = r""""([^"\n]+)|'([^'\n]+)|=[ \t]*([^\s"'\[{]+)"""


def is_secret_name(key: str) -> bool:
    name = key.lower()
    return name in _SECRET_NAMES or (
        any(word in name for word in _SECRET_WORDS) and not name.endswith(_HARMLESS_ENDS)
    )


def secrets_in(config: Config) -> list[str]:
    """Every literal secret in the file and the overrides, with the plain text of the encrypted ones."""
    source = config.source
    found = list(_in_broken_text(source.text) if source.problem else _in_value(source.tree, False))
    for override in config.environment:
        found += _in_value(override.value, any(map(is_secret_name, override.path[-2:])))
    for stored in [secret for secret in found if secret.startswith(ENCRYPTED)]:
        with suppress(ZcdiagError):
            found += _in_value(reveal(config, stored), True)
    return [secret for secret in dict.fromkeys(found) if secret and secret not in _PLACEHOLDERS]


def _in_value(value: Any, is_secret: bool, is_alias_table: bool = False) -> Iterator[str]:
    if isinstance(value, dict):
        for key, item in value.items():
            # A table is secret as a whole only if it holds headers or variables: an alias may be `keyless`.
            holds_secrets = key.lower().endswith(("headers", "env", "secrets", "credentials"))
            named = holds_secrets and not is_alias_table if isinstance(item, dict) else is_secret_name(key)
            inherited = is_secret and not _is_public(key.lower())
            yield from _in_value(item, inherited or named, key in FAMILIES or key == "agents")
    elif isinstance(value, list):
        for item in value:
            yield from _in_value(item, is_secret)
    elif isinstance(value, str):
        if is_secret or value.startswith(ENCRYPTED):
            yield value.strip()
            if value.lower().startswith(("bearer ", "basic ", "token ", "bot ")):
                yield value.split()[-1]
        if "://" in value:
            yield from (found[found.lastindex or 0] for found in re.finditer(_IN_URL, value))


def _is_public(name: str) -> bool:
    return name in _PUBLIC_HEADERS or bool(_PUBLIC_VARIABLES.fullmatch(name) and not is_secret_name(name))


def _in_broken_text(text: str) -> Iterator[str]:
    """Find secrets in a file that does not parse: each value on or below a line that names a secret."""
    in_secret_table = in_secret_value = False
    for line in text.splitlines():
        names = re.findall(r"""([\w-]+)["']?[ \t]*=""", line[:2000])
        if line.lstrip().startswith("[") and not names:
            in_secret_table = line.split("#")[0].rstrip("] \t").lower().endswith(("headers", "env"))
            in_secret_value = False
            continue
        in_secret_value = any(map(is_secret_name, names)) if names else in_secret_value
        for found in re.finditer(_QUOTED, line):
            yield from _in_value(found[found.lastindex or 0], in_secret_table or in_secret_value)


def reveal(config: Config, stored: str) -> str:
    """The plain text of one stored value."""
    if stored.startswith("op://"):
        raise ZcdiagError("config-secret-in-1password")
    if not stored.startswith(ENCRYPTED):
        return stored
    key_file = config.path.parent / KEY_FILE
    scheme, _, digits = stored.partition(":")
    try:
        key = bytes.fromhex(read_regular(key_file).decode())
        plain = _decrypt(scheme, key, bytes.fromhex(digits)).decode()
    except FileNotFoundError:
        raise ZcdiagError("config-secret-key-missing", path=str(key_file)) from None
    except OSError as error:
        raise ZcdiagError("config-unreadable", path=str(key_file), reason=error.strerror or "") from None
    except ValueError:
        raise ZcdiagError("config-secret-key-wrong", path=str(key_file)) from None
    return plain


def _decrypt(scheme: str, key: bytes, data: bytes) -> bytes:
    if len(key) != _KEY_BYTES:
        raise ValueError("not a key")
    if scheme == "enc":
        return bytes(byte ^ mask for byte, mask in zip(data, cycle(key)))
    from chacha20poly1305 import ChaCha20Poly1305, TagInvalidException

    if len(data) < _NONCE_BYTES + _TAG_BYTES:
        raise ValueError("cut short")
    try:
        return bytes(ChaCha20Poly1305(key).decrypt(data[:_NONCE_BYTES], data[_NONCE_BYTES:]))
    except TagInvalidException:
        raise ValueError("another key") from None
