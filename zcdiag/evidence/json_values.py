"""Typed access to JSON that may hold anything."""

import json
from typing import Any

Object = dict[str, Any]


def decode_text(data: bytes) -> str:
    """Decode as UTF-8, or as the encoding that a byte-order mark names."""
    return data.decode(json.detect_encoding(data), "replace")


def parse_json(text: str | bytes) -> Any:
    """Parse `text`. Returns None if it is not JSON, or is nested too deeply to read."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def as_object(value: object) -> Object:
    return value if isinstance(value, dict) else {}


def as_objects(value: object) -> list[Object]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def as_text(value: object) -> str | None:
    return value if isinstance(value, str) else None


def as_count(value: object) -> int | None:
    return value if type(value) is int and 0 <= value < 2**53 else None


def as_session_key(text: str) -> str:
    """Spell a name as ZeroClaw does in a session key, with `_` for each special character."""
    return "".join(character if character.isalnum() or character == "-" else "_" for character in text)
