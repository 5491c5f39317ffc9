"""Findings about keys that ZeroClaw ignores and values that it cannot use."""

from collections.abc import Iterator
from functools import partial

from zcdiag.commands.check.finding import ERROR, NOTE, WARNING, Edit, Finding, listed
from zcdiag.commands.check.guess import intended_key, successor_of, table_shape
from zcdiag.text.messages import Argument, Message
from zcdiag.zeroclaw.config import schema
from zcdiag.zeroclaw.config.edit import rename_key, set_value
from zcdiag.zeroclaw.config.load import FIRST_MODERN_SCHEMA, Config
from zcdiag.zeroclaw.config.salvage import Misfit, Stray, fits
from zcdiag.zeroclaw.config.schema import Shape
from zcdiag.zeroclaw.config.tree import MODELS, KeyPath, dotted, value_at
from zcdiag.zeroclaw.releases import RECORDED

_DROPPED_BY_MIGRATION = (
    ("reliability", "fallback_providers"),
    ("reliability", "model_fallbacks"),
    ("cost", "prices"),
)
_FALLBACK_LISTS = ("fallback", "fallback_models")


def check_keys(config: Config) -> Iterator[Finding]:
    yield from (_misfit_finding(config, misfit) for misfit in config.misfits)
    if config.schema_version >= FIRST_MODERN_SCHEMA:
        strays = config.strays
    else:
        # The keys of an old schema are its own, but these are lost on the way.
        strays = [Stray(path, value_at(config.source.tree, *path)) for path in _DROPPED_BY_MIGRATION]
        strays = [stray for stray in strays if stray.value]
    yield from (_stray_finding(config, stray) for stray in strays)


def _table_name(path: KeyPath) -> str:
    """A table's header, with placeholders for the names that the user picks."""
    names = iter(
        ["<family>", "<alias>"]
        if path[:2] == MODELS
        else ["<family>", "<model>"]
        if path[:1] == ("cost",)
        else ["<alias>"]
    )
    return f"[{'.'.join(next(names) if key == '*' else dotted((key,)) for key in path)}]"


def _stray_finding(config: Config, stray: Stray) -> Finding:
    path, name = stray.path, stray.path[-1]
    # Nothing is lost with an empty value.
    severity = NOTE if stray.value in ("", [], {}) else WARNING
    if (successor := successor_of(path)) is not None:
        words: dict[str, Argument] = {"name": name, "case": "replaced" if successor else "gone"}
        words["meant"] = ".".join(successor).replace("*.*", "<family>.<alias>").replace("*", "<alias>")
        is_gone = not successor
        return Finding(
            "retired-key",
            NOTE if is_gone else severity,
            path,
            words,
            withholds=() if is_gone else (successor,),
        )
    if schema.OLD_NAMES.get(name, name) in table_shape(path[:-1]):
        return Finding("newer-key", severity, path, {"name": name}, withholds=(path,))

    is_listed = RECORDED[0].version <= config.release.version <= RECORDED[-1].version
    severity = severity if is_listed else NOTE
    words = {"name": name, "listed": "yes" if is_listed else "no"}
    if path[:2] == ("cost", "rates") and isinstance(stray.value, dict) and len(path) > 6:
        model = ".".join(path[5:])
        meant = (*path[:5], model)
        return Finding(
            "unknown-key", severity, path, words | {"case": "quote"}, f"[{dotted(meant)}]", withholds=(meant,)
        )
    if (guess := intended_key(path)) is None:
        return Finding("unknown-key", severity, path, words | {"case": "other"}, withholds=(path,))
    words["meant"] = guess[-1]
    if guess[:-1] != path[:-1]:
        words |= {"case": "table" if guess[:-1] else "top", "table": _table_name(guess[:-1])}
        return Finding("misplaced-key", severity, path, words, withholds=(guess,))
    edits = _respelling(config, stray, guess) if is_listed else ()
    return Finding(
        "unknown-key", severity, path, words | {"case": "near"}, withholds=(path, guess), edits=edits
    )


def _respelling(config: Config, stray: Stray, meant: KeyPath) -> tuple[Edit, ...]:
    """A rename is certain when only case, separators or a final `s` differ, and the value suits the key."""
    written, right = (
        key.lower().replace("-", "").replace("_", "").removesuffix("s") for key in (stray.path[-1], meant[-1])
    )
    is_taken = value_at(config.values, *meant) is not None
    if written != right or is_taken or isinstance(stray.value, dict) or stray.path[0] == "model_routes":
        return ()
    rename = partial(rename_key, path=stray.path, name=meant[-1])
    if fits(stray.value, table_shape(meant[:-1])[meant[-1]]):
        return (rename,)
    wrapping = _wrapping(meant, stray.value)
    return (rename, *wrapping) if wrapping else ()


def _wrapping(path: KeyPath, value: object) -> tuple[Edit, ...]:
    is_one_name = isinstance(value, str) and len(value.split()) == 1 and not {",", "["} & set(value)
    return (
        (partial(set_value, path=path, value=[value]),) if is_one_name and path[-1] in _FALLBACK_LISTS else ()
    )


def _misfit_finding(config: Config, misfit: Misfit) -> Finding:
    path, lost = misfit.path, misfit.lost
    severity = ERROR if lost == ("agents",) else WARNING
    scope = "key" if lost == path and len(path) != 4 else "profile" if lost[0] == "providers" else "section"
    words: dict[str, Argument] = {"name": path[-1], "lost": dotted(lost), "scope": scope}
    if misfit.shape is None:
        words["meant"] = schema.OLD_NAMES[path[-1]]
        return Finding("duplicate-key", severity, path, words, withholds=(lost,))
    is_alias = isinstance(misfit.shape, dict) and len(path) > 1 and table_shape(path[:-1]).keys() == {"*"}
    if is_alias and not isinstance(misfit.value, list) and path[0] != "cost":
        words = {"table": dotted(path[:-1])}
        return Finding(
            "missing-alias", severity, path[:-1], words, f"[{dotted(path[:-1])}.main]", withholds=(lost[:3],)
        )
    wants_messages = path[-1] == "wire_api" and any(
        word in str(misfit.value) for word in ("messages", "anthropic")
    )
    words |= {"expected": _expected(misfit.shape), "case": "messages" if wants_messages else "other"}
    edits = _wrapping(path, misfit.value) if config.schema_version >= FIRST_MODERN_SCHEMA else ()
    return Finding("wrong-type", severity, path, words, withholds=(lost,), edits=edits)


def _expected(shape: Shape) -> Message:
    if isinstance(shape, tuple):
        return Message("config-type", type="choice", choices=listed(f'"{word}"' for word in shape))
    if isinstance(shape, dict):
        return Message("config-type", type="table")
    if isinstance(shape, list):
        return Message("config-type", type="texts" if shape == [schema.TEXT] else "list")
    if shape in (schema.BYTE, schema.COUNT):
        return Message("config-type", type="bounded", largest=str(schema.LARGEST[shape]))
    return Message("config-type", type=shape)
