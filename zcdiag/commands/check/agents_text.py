"""Prints each agent's candidates, and the table of what a broken stream would do."""

from rich.cells import cell_len
from rich.text import Text

from zcdiag.commands.check.review import Review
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
    for agent in dict.fromkeys(route.agent for reading in review.readings for route in reading.routes):
        # Releases that behave alike share a table.
        groups: dict[tuple[object, ...], tuple[Route, Prediction | None, list[str]]] = {}
        for config, routes, _ in review.readings:
            for route in (route for route in routes if route.agent == agent):
                prediction = predict(config, route) if route.starts else None
                group = groups.setdefault((_names(route), prediction), (route, prediction, []))
                group[2].append(config.release.name)
        shown = None
        for route, prediction, releases in groups.values():
            if _names(route) != shown:
                _print_candidates(route, prediction, printer, renderer)
            shown = _names(route)
            if len(groups) > 1:
                printer.blank()
                printer.prose(
                    renderer.say("config-on", releases=", ".join(releases)), lead="  ", style="bold"
                )
            if prediction:
                _print_breaks(route, prediction, printer, renderer, spaced=len(groups) == 1)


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


def _print_breaks(
    route: Route, prediction: Prediction, printer: Printer, renderer: Renderer, *, spaced: bool
) -> None:
    if not prediction.breaks:
        printer.prose(renderer.say("config-sends-nothing"), lead="  ", style=BAD)
        return
    if spaced:
        printer.blank()
    rows = [[renderer.say(f"config-column-{name}") for name in ("break", "requests", "twice", "answer")]]
    for each in prediction.breaks:
        if each.moment is BreakPoint.AFTER_OUTPUT_DRAFT:
            rows.append([renderer.say("config-break-after-output"), "", "", ""])
        rows.append(_row(each, renderer))
    models = [renderer.line(model) for _, model in route.candidates]
    width = sum(2 + max(map(cell_len, column)) for column in zip(*rows, strict=True))
    if width > printer.console.width:
        # Where a model's name does not fit, its number in the list above does.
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
