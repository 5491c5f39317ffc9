"""Assess one tool call from its name and arguments."""

from __future__ import annotations

from collections.abc import Mapping

from zcdiag.effects import changes
from zcdiag.effects.changes import Change, unproved
from zcdiag.effects.model import READS, Assessment, Effect, Repeat, combine
from zcdiag.effects.rules import Rules, tool_line
from zcdiag.effects.tools import (
    BUILT_IN,
    NAMED_BY_PATH,
    TARGET_ARGUMENTS,
    ByArgument,
    FetchesUrl,
    IfArgumentSet,
    ToolEffect,
)
from zcdiag.effects.urls import assess_api_get, assess_get

_USUAL_TARGETS = ("command", "cmd", "path", "file_path", "url", "uri", "pattern", "query", "target", "name")
# Tools of these names run any command, so no pattern matches them and no rule is suggested.
_SHELL_NAMES = ("bash", "sh", "exec", "command", "cmd", "run_shell_command", "local_shell")
_DEEPEST_PIPELINE = 4


def target_of(name: str, arguments: Mapping[str, object]) -> str | None:
    """The whole command, path or URL that a call names."""
    if name == "execute_pipeline":
        return ", ".join(tool for tool, _ in _steps(arguments) or ()) or None
    for key in TARGET_ARGUMENTS.get(name, _USUAL_TARGETS):
        value = arguments.get(key)
        if isinstance(value, list):
            separator = " " if key in ("command", "cmd") else ", "
            value = separator.join(item for item in value if isinstance(item, str))
        if isinstance(value, str | int) and value != "":
            return str(value)
    return None


def assess(
    name: str, arguments: Mapping[str, object], rules: Rules, *, whole: bool = True, flattened: bool = False
) -> Assessment:
    """What a call does. Whatever is not proved read-only is not read-only.

    `whole` is false if arguments may be missing or cut. `flattened` is true if they come from the
    terminal's progress line, which shows one argument with its whitespace collapsed.
    """
    if name == "shell":
        return _shell(arguments.get("command"), rules, whole=whole, flattened=flattened)
    if name == "execute_pipeline":
        return _pipeline(arguments, rules, whole=whole and not flattened, depth=0)
    is_shell = name.lower() in _SHELL_NAMES
    rule = rules.for_tool(name, patterns=name not in BUILT_IN and not is_shell) if rules.tools else None
    if name not in BUILT_IN:
        teach = None if is_shell else tool_line(name)
        return rule.assessment() if rule else changes.NOT_KNOWN.of(name)._replace(teach=teach)
    result = _resolve(BUILT_IN[name], name, name, arguments, rules, complete=whole and not flattened)
    return rule.overriding(result) if rule else result


def _shell(command: object, rules: Rules, *, whole: bool, flattened: bool) -> Assessment:
    if not isinstance(command, str):
        return unproved("effect-arguments-missing")
    from zcdiag.effects.shell.command import assess_command

    return assess_command(command, rules, whole=whole, flattened=flattened)


def _steps(arguments: Mapping[str, object]) -> list[tuple[str, Mapping[str, object]]] | None:
    steps = arguments.get("steps")
    if not isinstance(steps, list):
        return None
    valid = [
        (step["tool"], step["args"])
        for step in steps
        if isinstance(step, dict) and isinstance(step.get("tool"), str) and isinstance(step.get("args"), dict)
    ]
    return valid if len(valid) == len(steps) else None


def _pipeline(arguments: Mapping[str, object], rules: Rules, *, whole: bool, depth: int) -> Assessment:
    steps = _steps(arguments)
    if not steps or depth > _DEEPEST_PIPELINE:
        return changes.STARTS_WORK.of("execute_pipeline")
    parts = [] if whole else [unproved("effect-arguments-missing")]
    for tool, step_arguments in steps:
        if tool == "execute_pipeline":
            parts.append(_pipeline(step_arguments, rules, whole=whole, depth=depth + 1))
            continue
        # `{{step[0].result}}` is replaced by an earlier step's output, which could be any shell text.
        templated = tool == "shell" and "{{" in str(step_arguments.get("command"))
        parts.append(assess(tool, step_arguments, rules, whole=whole and not templated))
    return combine(parts)


def _resolve(
    tool_effect: ToolEffect,
    name: str,
    label: str,
    arguments: Mapping[str, object],
    rules: Rules,
    *,
    complete: bool,
) -> Assessment:
    """Look up a built-in tool's effect by its arguments. `label` is its name and the actions so far."""
    if tool_effect is None:
        return READS
    if isinstance(tool_effect, Change):
        return _described(tool_effect, name, label, arguments)
    if isinstance(tool_effect, FetchesUrl):
        besides = tool_effect.change.of(label) if tool_effect.change else READS
        request = _get(tool_effect, arguments, rules, complete=complete)
        return (
            besides
            if tool_effect.change and request.effect is Effect.UNKNOWN
            else combine([request, besides])
        )
    value = arguments.get(tool_effect.argument)
    if isinstance(tool_effect, IfArgumentSet):
        if value is None and not complete:
            return unproved("effect-arguments-missing")
        harmless = value is None or value is tool_effect.harmless
        return READS if harmless else _described(tool_effect.change, name, label, arguments)
    if value is None and complete:
        value = tool_effect.default
    if isinstance(value, str) and value in tool_effect.cases:
        label = label if value == name else f"{label} {value}"
        return _resolve(tool_effect.cases[value], name, label, arguments, rules, complete=complete)
    return _unlisted(tool_effect, value, name, label, arguments)


def _get(fetch: FetchesUrl, arguments: Mapping[str, object], rules: Rules, *, complete: bool) -> Assessment:
    url, headers = arguments.get(fetch.argument), arguments.get("headers")
    if not isinstance(url, str):
        return unproved("effect-arguments-missing")
    if arguments.get("body"):
        return changes.http_request("GET", url)
    if fetch.is_api_path:
        result = assess_api_get(url, rules)
    else:
        result = assess_get(url, rules, headers if isinstance(headers, dict) else ())
    if complete:
        return result
    # No rule can vouch for a URL that may be cut short.
    visible = unproved("effect-arguments-missing") if result.effect is Effect.READ_ONLY else result
    return visible._replace(teach=None, get_urls=result.get_urls)


def _unlisted(
    choice: ByArgument, value: object, name: str, label: str, arguments: Mapping[str, object]
) -> Assessment:
    if value is None and choice.otherwise.effect is not Effect.DELEGATES:
        return unproved("effect-arguments-missing")
    return _described(choice.otherwise, name, label, arguments)


def _described(change: Change, name: str, label: str, arguments: Mapping[str, object]) -> Assessment:
    if name == "http_request":
        return changes.http_request(str(arguments.get("method")).upper(), target_of(name, arguments))
    if name == "file_edit":
        change = change.repeating(_edit_repeat(arguments))
    elif name == "screenshot" and arguments.get("filename"):
        return changes.WRITES.of(target_of(name, arguments))
    elif name == "git_operations" and arguments.get("path") not in (None, "", "."):
        check = (change.check or "").replace("git ", "git -C {} ")
        in_repository = change.checked_by(check or None).of(target_of(name, arguments))
        return change.of(label)._replace(check=in_repository.check)
    return change.of(target_of(name, arguments) if name in NAMED_BY_PATH else label)


def _edit_repeat(arguments: Mapping[str, object]) -> Repeat:
    """What repeating an edit does. It needs a match, so applies again only if the new text holds the old."""
    old, new = arguments.get("old_string"), arguments.get("new_string")
    if not isinstance(old, str) or not isinstance(new, str):
        return Repeat.UNKNOWN
    return Repeat.DUPLICATE if old in new else Repeat.OVERWRITE
