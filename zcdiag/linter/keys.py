"""Findings about keys that ZeroClaw ignores and values that it cannot use."""

from collections.abc import Iterator
from functools import partial

from zcdiag.linter.finding import ERROR, NOTE, WARNING, ConfigRule, Edit, Finding, listed
from zcdiag.linter.guess import PROFILE_KEYS, closest, intended_key, successor_of, table_shape
from zcdiag.text.messages import Argument, Message
from zcdiag.zeroclaw.config import schema
from zcdiag.zeroclaw.config.edit import rename_key, set_value
from zcdiag.zeroclaw.config.load import FIRST_MODERN_SCHEMA, Config
from zcdiag.zeroclaw.config.schema import Shape
from zcdiag.zeroclaw.config.tree import MODELS, KeyPath, dotted, value_at
from zcdiag.zeroclaw.config.validation import BadValue, Flaw, UnreadKey, fits
from zcdiag.zeroclaw.releases import (
    RECORDED,
)

_DROPPED_BY_MIGRATION = (
    ("reliability", "fallback_providers"),
    ("reliability", "model_fallbacks"),
    ("cost", "prices"),
)
_FALLBACK_LISTS = ("fallback", "fallback_models")
_OLD_CRON_KEYS = {"enabled", "catch_up_on_startup", "max_run_history", "jobs"}


def check_keys(config: Config) -> Iterator[Finding]:
    yield from _check_values(config)
    if config.schema_version >= FIRST_MODERN_SCHEMA:
        yield from _check_schedules(config)
        unread_keys = config.unread_keys
    else:
        # The keys of an old schema are its own, but these are lost on the way.
        unread_keys = [UnreadKey(path, value_at(config.source.tree, *path)) for path in _DROPPED_BY_MIGRATION]
        unread_keys = [unread for unread in unread_keys if unread.value]
    yield from (_unread_key_finding(config, unread) for unread in unread_keys)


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


UNKNOWN_KEY = ConfigRule("unknown-key", WARNING)
MISPLACED_KEY = ConfigRule("misplaced-key", WARNING)
RETIRED_KEY = ConfigRule("retired-key", WARNING)
NEWER_KEY = ConfigRule("newer-key", WARNING)


def _unread_key_finding(config: Config, unread: UnreadKey) -> Finding:
    path, name = unread.path, unread.path[-1]
    # Nothing is lost with an empty value.
    severity = NOTE if unread.value in ("", [], {}) else WARNING
    if (successor := successor_of(path)) is not None:
        words: dict[str, Argument] = {"name": name, "case": "replaced" if successor else "gone"}
        words["meant"] = ".".join(successor).replace("*.*", "<family>.<alias>").replace("*", "<alias>")
        is_gone = not successor
        # Older releases wrote a price list into every new config, so it is no mistake of the user's.
        severity = NOTE if path == ("cost", "prices") else severity
        return Finding(
            RETIRED_KEY,
            path,
            words,
            withholds=() if is_gone else (successor,),
            own_severity=NOTE if is_gone else severity,
        )
    if schema.OLD_NAMES.get(name, name) in table_shape(path[:-1]):
        return Finding(NEWER_KEY, path, {"name": name}, withholds=(path,), own_severity=severity)

    is_listed = RECORDED[0].version <= config.release.version <= RECORDED[-1].version
    severity = severity if is_listed else NOTE
    words = {"name": name, "listed": "yes" if is_listed else "no"}
    if path[:2] == ("cost", "rates") and isinstance(unread.value, dict) and len(path) > 6:
        model = ".".join(path[5:])
        meant = (*path[:5], model)
        return Finding(
            UNKNOWN_KEY,
            path,
            words | {"case": "quote"},
            f"[{dotted(meant)}]",
            withholds=(meant,),
            own_severity=severity,
        )
    if (guess := intended_key(path, is_table=isinstance(unread.value, dict))) is None:
        return Finding(UNKNOWN_KEY, path, words | {"case": "other"}, withholds=(path,), own_severity=severity)
    words["meant"] = guess[-1]
    if guess[:-1] != path[:-1]:
        words |= _directions(path, guess, is_table=isinstance(unread.value, dict))
        return Finding(MISPLACED_KEY, path, words, withholds=(guess,), own_severity=severity)
    edits = _respelling(config, unread, guess) if is_listed else ()
    return Finding(
        UNKNOWN_KEY,
        path,
        words | {"case": "near"},
        withholds=(path, guess),
        edits=edits,
        own_severity=severity,
    )


def _directions(path: KeyPath, home: KeyPath, *, is_table: bool) -> dict[str, Argument]:
    """Where a key belongs, and the key by which an agent has to name that table."""
    link = PROFILE_KEYS.get(home[0], "none") if path[0] != home[0] else "none"
    case = "header" if is_table else "table" if home[:-1] else "top"
    return {"case": case, "table": _table_name(home if is_table else home[:-1]), "link": link}


def _respelling(config: Config, unread: UnreadKey, meant: KeyPath) -> tuple[Edit, ...]:
    """A rename is certain when only case, separators or a final `s` differ, and the value suits the key."""
    written, right = (
        key.lower().replace("-", "").replace("_", "").removesuffix("s")
        for key in (unread.path[-1], meant[-1])
    )
    is_taken = value_at(config.values, *meant) is not None
    is_in_list = any(key.startswith("[") for key in unread.path)
    if written != right or is_taken or isinstance(unread.value, dict) or is_in_list:
        return ()
    rename = partial(rename_key, path=unread.path, name=meant[-1])
    if fits(unread.value, table_shape(meant[:-1])[meant[-1]]):
        return (rename,)
    wrapping = _wrapping(unread.path, meant[-1], unread.value)
    return (rename, *wrapping) if wrapping else ()


def _wrapping(path: KeyPath, name: str, value: object) -> tuple[Edit, ...]:
    is_one_name = isinstance(value, str) and len(value.split()) == 1 and not {",", "["} & set(value)
    return (partial(set_value, path=path, value=[value]),) if is_one_name and name in _FALLBACK_LISTS else ()


WRONG_TYPE = ConfigRule("wrong-type", WARNING, hides_errors=True)
MISSING_ALIAS = ConfigRule("missing-alias", WARNING)
DUPLICATE_KEY = ConfigRule("duplicate-key", WARNING)


MISSING_KEY = ConfigRule("missing-key", WARNING)
REFUSED_KEY = ConfigRule("refused-key", WARNING)
OLD_CRON_TABLE = ConfigRule("old-cron-table", WARNING)


def _check_schedules(config: Config) -> Iterator[Finding]:
    """Report each job's schedule that lacks a key, since ZeroClaw then drops every job."""
    for job in config.table("cron"):
        path = ("cron", job, "schedule")
        schedule = value_at(config.values, *path)
        if schedule is None:
            continue
        kind = schedule.get("kind")
        if kind not in tuple(schema.SCHEDULES):
            flaw = Flaw.MISSING if kind is None else Flaw.WRONG_TYPE
            yield _bad_value_finding(config, BadValue((*path, "kind"), kind, tuple(schema.SCHEDULES), flaw))
            continue
        name, shape = schema.SCHEDULES[kind]
        if name not in schedule:
            yield _bad_value_finding(config, BadValue((*path, name), None, shape, Flaw.MISSING))


def _check_values(config: Config) -> Iterator[Finding]:
    in_cron = [bad.path for bad in config.bad_values if bad.path[0] == "cron" and len(bad.path) == 2]
    is_old_cron = bool(in_cron) and {path[1] for path in in_cron} <= _OLD_CRON_KEYS
    if is_old_cron:
        yield Finding(OLD_CRON_TABLE, ("cron",), withholds=(("cron",),))
    # A misspelt key also leaves the right one missing.
    explained = set(in_cron if is_old_cron else ()) | {
        (*bad.path[:-1], closest(bad.path[-1], bad.shape) or "")
        for bad in config.bad_values
        if bad.flaw is Flaw.UNWANTED
    }
    for bad in config.bad_values:
        if bad.path not in explained:
            yield _bad_value_finding(config, bad)


def _bad_value_finding(config: Config, bad_value: BadValue) -> Finding:
    path, lost = bad_value.path, bad_value.lost
    severity = ERROR if lost == ("agents",) else WARNING
    scope = "key" if lost == path and len(path) != 4 else "profile" if lost[0] == "providers" else "section"
    words: dict[str, Argument] = {"name": path[-1], "lost": dotted(lost), "scope": scope}
    if bad_value.flaw is Flaw.MISSING:
        words["expected"] = _expected(bad_value.shape)
        return Finding(MISSING_KEY, path, words, withholds=(lost,), own_severity=severity)
    if bad_value.flaw is Flaw.UNWANTED:
        words["known"] = listed(bad_value.shape)
        return Finding(REFUSED_KEY, path, words, withholds=(lost,), own_severity=severity)
    if bad_value.flaw is Flaw.TWO_NAMES:
        words["meant"] = schema.OLD_NAMES[path[-1]]
        return Finding(DUPLICATE_KEY, path, words, withholds=(lost,), own_severity=severity)
    is_alias = isinstance(bad_value.shape, dict) and len(path) > 1 and table_shape(path[:-1]).keys() == {"*"}
    if is_alias and not isinstance(bad_value.value, list) and path[0] != "cost":
        words = {"table": dotted(path[:-1])}
        return Finding(
            MISSING_ALIAS,
            path[:-1],
            words,
            f"[{dotted(path[:-1])}.main]",
            withholds=(lost[:3],),
            own_severity=severity,
        )
    wants_messages = path[-1] == "wire_api" and any(
        word in str(bad_value.value) for word in ("messages", "anthropic")
    )
    words |= {"expected": _expected(bad_value.shape), "case": "messages" if wants_messages else "other"}
    edits = _wrapping(path, path[-1], bad_value.value) if config.schema_version >= FIRST_MODERN_SCHEMA else ()
    return Finding(WRONG_TYPE, path, words, withholds=(lost,), edits=edits, own_severity=severity)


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
