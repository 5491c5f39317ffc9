"""Finishes a `config-check`: reports the review, and applies its fixes if the user agrees."""

from collections.abc import Callable
from typing import Any

from zcdiag.linter.config_file import ReleaseChoice
from zcdiag.linter.finding import ConfigRule
from zcdiag.linter.fixing import Repair, plan_repair
from zcdiag.linter.json_output import check_document, fix_document
from zcdiag.linter.review import Review
from zcdiag.text.renderer import Renderer


def repair_for(
    review: Review, selected: frozenset[ConfigRule], fallback_model: str | None, *, will_ask: bool
) -> Repair:
    """Plan `--fix`. If the user will not be asked, a fix that needs consent is made only if selected."""
    withheld = frozenset(
        rule for rule in review.options.rules - selected if rule.needs_consent and not will_ask
    )
    return plan_repair(review, fallback_model and fallback_model.strip(), withheld)


def finish_for_script(
    review: Review, choice: ReleaseChoice, repair: Repair | None, *, apply: bool
) -> tuple[Review, dict[str, Any]]:
    """Return the review of the file as it stands afterwards, and the JSON document."""
    backup = None
    if repair and repair.fixed and apply:
        review, backup = repair.after, repair.save()
    return review, check_document(review, choice) | {"fix": repair and fix_document(repair, backup)}


def finish_for_person(
    review: Review,
    choice: ReleaseChoice,
    repair: Repair | None,
    renderer: Renderer,
    confirm: Callable[[str], bool],
) -> Review:
    """Print the report or the diff, and return the review of the file as it stands afterwards."""
    from zcdiag.linter.text_output import ReviewPrinter
    from zcdiag.text.printer import Printer

    printer = Printer()
    report = ReviewPrinter(review, printer, renderer)
    if repair is None:
        report.print_all(choice)
    elif not repair.fixed:
        printer.prose(renderer.say("config-fix-nothing"))
        report.print_risks()
    else:
        report.print_repair(repair)
        if confirm(renderer.say("config-fix-question")):
            printer.prose(renderer.say("config-fix-done", backup=str(repair.save())))
            ReviewPrinter(repair.after, printer, renderer).print_risks()
            return repair.after
        printer.prose(renderer.say("config-fix-declined"))
    return review
