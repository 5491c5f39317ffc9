"""Prints each agent's candidates, and the table of what a broken stream would do."""

from rich.cells import cell_len
from rich.text import Text

from zcdiag.linter.review import Review
from zcdiag.text.printer import BAD, FAINT, Printer
from zcdiag.text.renderer import Renderer
from zcdiag.zeroclaw.config.candidates import Route
from zcdiag.zeroclaw.config.prediction import (
    INPUT_TOKENS,
    OUTPUT_TOKENS,
    BreakEffect,
    BreakPoint,
    Prediction,
    predict,
)

_MOST_SHOWN = 12


def print_agents(review: Review, printer: Printer, renderer: Renderer) -> None:
    """Print each agent's table for the newest release, and one line for older releases that differ."""
    agents: dict[str, dict[tuple[object, ...], tuple[Route, Prediction | None, list[str]]]] = {}
    for config, routes, _ in reversed(review.readings):
        for route in routes:
            prediction = predict(config, route) if route.starts else None
            groups = agents.setdefault(route.agent, {})
            group = groups.setdefault((_names(route), prediction), (route, prediction, []))
            group[2].insert(0, config.release.name)
    for groups in agents.values():
        # If the agent does not start on the newest release, show the newest release on which it does.
        (route, prediction, releases), *others = sorted(groups.values(), key=lambda group: group[1] is None)
        _print_candidates(route, prediction, printer, renderer)
        if prediction is None:
            continue
        printer.blank()
        if others:
            printer.prose(renderer.say("config-on", releases=", ".join(releases)), lead="  ", style="bold")
        _print_breaks(route, prediction, printer, renderer)
        for _, other, releases in others:
            printer.prose(_one_line_summary(other, releases, renderer), lead="  ", style="bold")


def _one_line_summary(prediction: Prediction | None, releases: list[str], renderer: Renderer) -> str:
    first = prediction.breaks[0] if prediction and prediction.breaks else None
    return renderer.say(
        "config-differs",
        releases=", ".join(releases),
        case="stopped" if first is None else "ends" if first.answered_by is None else "retried",
        requests=first.most_requests if first else 0,
        model=(first and first.answered_by) or "",
    )


def _names(route: Route) -> tuple[tuple[str, str], ...]:
    return tuple((profile.ref, model) for profile, model in route.candidates)


def _print_candidates(
    route: Route, prediction: Prediction | None, printer: Printer, renderer: Renderer
) -> None:
    printer.blank()
    if prediction is None:
        printer.prose(renderer.say("config-agent-stopped", agent=route.agent), style=BAD)
        return
    printer.prose(renderer.say("config-agent", agent=route.agent, route=prediction.kind), style="bold")
    for position, (profile, model) in enumerate(route.candidates[:_MOST_SHOWN]):
        line = Text(renderer.line(f"{model} ({profile.ref}{f', {profile.host}' if profile.host else ''})"))
        if position == prediction.streamed and len(route.candidates) > 1:
            line.append(f" {renderer.say('config-streams')}", FAINT)
        printer.prose(line, lead=f"  {position + 1}. ")
    if len(route.candidates) > _MOST_SHOWN:
        printer.prose(renderer.say("config-more", count=len(route.candidates) - _MOST_SHOWN), lead="  ")
    printer.prose(renderer.say("config-route-gives-up", route=prediction.kind), lead="  ")
    if prediction.shared_host:
        printer.prose(renderer.say("config-shared-host", host=prediction.shared_host), lead="  ")


def _print_breaks(route: Route, prediction: Prediction, printer: Printer, renderer: Renderer) -> None:
    if not prediction.breaks:
        printer.prose(renderer.say("config-sends-nothing"), lead="  ", style=BAD)
        return
    rows = [[renderer.say(f"config-column-{name}") for name in ("break", "requests", "twice", "answer")]]
    for each in prediction.breaks:
        if each.moment is BreakPoint.AFTER_OUTPUT_DRAFT:
            rows.append([renderer.say("config-break-after-output"), "", "", ""])
        rows.append(_row(each, renderer))
    models = [renderer.line(model) for _, model in route.candidates]
    width = sum(2 + max(map(cell_len, column)) for column in zip(*rows, strict=True))
    if width > printer.console.width:
        # The table is too wide, so each model is shown by its number in the list of candidates.
        rows = [
            [*row[:-1], f"#{models.index(row[-1]) + 1}" if row[-1] in models else row[-1]] for row in rows
        ]
    printer.table(rows, indent=2)
    if prediction.worst_cost:
        usd = f"{prediction.worst_cost:,.{2 if prediction.worst_cost >= 0.05 else 4}f}"
        sizes = {"input": INPUT_TOKENS, "output": OUTPUT_TOKENS, "count": prediction.most_requests}
        printer.prose(renderer.say("config-worst-cost", usd=usd, **sizes), lead="  ")


def _row(each: BreakEffect, renderer: Renderer) -> list[str]:
    is_nested = each.moment in (BreakPoint.AFTER_OUTPUT_DRAFT, BreakPoint.AFTER_OUTPUT_CLIENT)
    return [
        ("  " if is_nested else "") + renderer.say(f"config-break-{each.moment}"),
        "–".join(map(str, sorted({each.fewest_requests, each.most_requests}))),
        renderer.say("config-yes" if each.text_twice else "config-no"),
        renderer.say("config-no-answer") if each.answered_by is None else renderer.line(each.answered_by),
    ]
