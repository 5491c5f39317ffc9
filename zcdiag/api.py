"""The Python library: the commands' JSON results as functions. See docs/scripts.md."""

import json
import os
import time
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from pathlib import Path
from typing import Any, NoReturn, TypedDict, Unpack

from zcdiag.clock import parse_moment
from zcdiag.evidence.record.expiry import clean_up
from zcdiag.investigation.open_evidence import Evidence, investigate
from zcdiag.investigation.selection import Selection
from zcdiag.report.explanation import explanation_of
from zcdiag.report.json_output import explain_document
from zcdiag.report.turn_list import listed, listing_document
from zcdiag.text.messages import ZcdiagError
from zcdiag.text.renderer import Renderer
from zcdiag.zeroclaw.transports import Transport

__all__ = ["Result", "ZcdiagError", "check_config", "explain", "status", "turns"]

AnyPath = str | os.PathLike[str]
Moment = datetime | float | str


class Result(dict[str, Any]):
    """A JSON object that cannot be changed. Each field is also an attribute; `break` is `break_`.

    It is a dict so that `json.dumps` takes it.
    """

    __slots__ = ()

    def __init__(self, fields: Mapping[str, Any]) -> None:
        super().__init__(
            (name, tuple(value) if isinstance(value, list) else value) for name, value in fields.items()
        )

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name.removesuffix("_") not in self:
            raise AttributeError(name)
        return self[name.removesuffix("_")]

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"cannot set {name}: a result is frozen")

    def _refuse(self, *_arguments: Any, **_fields: Any) -> NoReturn:
        raise TypeError("a result is frozen; change a copy, made with dict(result)")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[type["Result"], tuple[dict[str, Any]]]:
        return Result, (dict(self),)

    def __repr__(self) -> str:
        return f"Result({dict(self)!r})"


class Options(TypedDict, total=False):
    """The options of `zcdiag explain` and `zcdiag turns`."""

    config_dir: AnyPath | None
    session_state_file: AnyPath | None
    gateway: str | None
    token_file: AnyPath | None
    rules: AnyPath | None
    zeroclaw_version: str | None
    at: Moment | None
    turn: str | None
    agent: str | None
    session: str | None
    transport: str | None
    since: Moment | None
    failed: bool
    lang: str | None


def explain(*files: AnyPath, **options: Unpack[Options]) -> Result:
    """What `zcdiag explain --json` prints."""
    evidence, selection, renderer = _read_options(files, options)
    with investigate(evidence, renderer) as investigation:
        explanation = explanation_of(investigation.explain(selection), investigation, renderer)
    return _result(explain_document(explanation, renderer), renderer)


def turns(*files: AnyPath, all: bool = False, **options: Unpack[Options]) -> Iterator[Result]:
    """What `zcdiag turns --json` prints, newest first. The evidence stays open until the last is taken."""
    evidence, selection, renderer = _read_options(files, options)
    with investigate(evidence, renderer) as investigation:
        for turn in listed(investigation, selection, every=all):
            yield _result(listing_document(turn), renderer)


def status(
    *,
    config_dir: AnyPath | None = None,
    gateway: str | None = None,
    token_file: AnyPath | None = None,
    rules: AnyPath | None = None,
    at: Moment | None = None,
    lang: str | None = None,
) -> Result:
    """What `zcdiag status --json` prints."""
    from zcdiag.investigation.status import status_of
    from zcdiag.report.status_json import status_document

    options = Options(
        config_dir=config_dir, gateway=gateway, token_file=token_file, rules=rules, at=at, lang=lang
    )
    evidence, _, renderer = _read_options((), options)
    with investigate(evidence, renderer) as investigation:
        return _result(status_document(status_of(investigation), renderer), renderer)


def check_config(
    file: AnyPath | None = None,
    *,
    config_dir: AnyPath | None = None,
    agent: str | None = None,
    zeroclaw_version: str | None = None,
    select: str | Iterable[str] | None = None,
    ignore: str | Iterable[str] | None = None,
    lang: str | None = None,
) -> Result:
    """What `zcdiag config-check --json` prints. Raises ValueError for an unknown id or a bad version."""
    from zcdiag.linter.config_file import chosen_rules, review_file, rules_named
    from zcdiag.linter.json_output import check_document

    renderer = Renderer(lang)
    review, choice = review_file(
        _path(file),
        renderer,
        config_dir=_path(config_dir),
        version=zeroclaw_version,
        agent=agent,
        rules=chosen_rules(rules_named(select or ()), rules_named(ignore or ())),
    )
    return _result(check_document(review, choice), renderer)


def _read_options(files: tuple[AnyPath, ...], options: Options) -> tuple[Evidence, Selection, Renderer]:
    if unknown := options.keys() - Options.__annotations__.keys():
        raise TypeError(f"unknown option: {', '.join(sorted(unknown))}")
    clean_up()
    evidence = Evidence(
        files=[_expanded(file) for file in files],
        config_dir=_path(options.get("config_dir")),
        state_file=_path(options.get("session_state_file")),
        gateway=options.get("gateway"),
        token_file=_path(options.get("token_file")),
        rules=_path(options.get("rules")),
        zeroclaw_version=options.get("zeroclaw_version"),
        at=_seconds(options.get("at"), time.time()),
    )
    transport = options.get("transport")
    selection = Selection(
        turn=options.get("turn"),
        agent=options.get("agent"),
        session=options.get("session"),
        transport=_transport(transport) if transport else None,
        since=_seconds(options.get("since"), evidence.at or time.time()),
        failed=options.get("failed", False),
    )
    return evidence, selection, Renderer(options.get("lang"))


def _transport(name: str) -> Transport:
    if found := next((transport for transport in Transport if transport == name), None):
        return found
    raise ValueError(f"no transport is called {name!r}")


def _path(path: AnyPath | None) -> Path | None:
    return None if path is None else _expanded(path)


def _expanded(path: AnyPath) -> Path:
    """A path with its `~` expanded, since no shell has done that."""
    return Path(os.path.expanduser(path))


def _seconds(moment: Moment | None, now: float) -> float | None:
    if not isinstance(moment, str):
        return moment.timestamp() if isinstance(moment, datetime) else moment
    if (seconds := parse_moment(moment, now)) is None:
        raise ValueError(f"{moment!r} is not a time such as 2026-05-01T09:30:00Z, 1777627800 or 15m")
    return seconds


def _result(document: Mapping[str, Any], renderer: Renderer) -> Result:
    """Build a result from the JSON text, so that the same secrets are hidden as in the command's output."""
    result: Result = json.loads(renderer.json(document, indent=None), object_hook=Result)
    return result
