"""Every language has every message, with the same variables."""

import re
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor
from recorded import install_options
from rich.cells import cell_len

from zcdiag.causes.catalogue import Cause
from zcdiag.text.messages import LANGUAGES, LOCALES, Message, catalogue, translate
from zcdiag.turns.model import Break, Outcome

SOURCE = "\n".join(path.read_text("utf-8") for path in (Path(__file__).parents[2] / "zcdiag").rglob("*.py"))


class Variables(Visitor):
    def __init__(self, message):
        self.names = set()
        self.visit(message)

    def visit_VariableReference(self, node):  # noqa: N802
        self.names.add(node.id.name)


def messages_of(language):
    entries = [
        entry
        for path in sorted((LOCALES / language).glob("*.ftl"))
        for entry in FluentParser().parse(path.read_text("utf-8")).body
    ]
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)]
    messages = [entry for entry in entries if isinstance(entry, ast.Message)]
    assert len({message.id.name for message in messages}) == len(messages)
    return {message.id.name: Variables(message).names for message in messages}


ENGLISH = messages_of("en")


def worded(language, key):
    return catalogue(language).format(key, dict.fromkeys(ENGLISH[key], 7))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_every_message_with_the_same_variables(language):
    assert messages_of(language) == ENGLISH
    assert all(worded(language, key) for key in ENGLISH)


@pytest.mark.parametrize("language", LANGUAGES)
def test_commands_options_and_settings_are_never_translated(language):
    def literals(text):
        return set(re.findall(r"`[^`]+`|(?<![A-Za-z-])--[a-z][a-z-]+", text))

    assert {
        key: lost
        for key in ENGLISH
        if (lost := literals(worded("en", key)) - literals(worded(language, key)))
    } == {}


def test_every_message_that_the_source_names_exists():
    named = set(re.findall(r'(?:Message|ZcdiagError|say)\(\s*"([a-z][\w-]+)"', SOURCE))
    named |= (
        {f"cause-{one}" for one in Cause}
        | {f"outcome-{one}" for one in Outcome}
        | {f"break-{one}" for one in Break}
    )

    assert named - ENGLISH.keys() == set()


def test_a_missing_message_is_given_in_english(monkeypatch):
    monkeypatch.setitem(catalogue("en").entries, "only-english", "only-english = Hello { $name }")

    assert translate(Message("only-english", name="you"), "fr", str) == "Hello you"


@pytest.mark.parametrize(
    ("name", "options", "system", "language"),
    [
        ("ws-cut-late-fr", ["--lang", "ja"], "es_ES.UTF-8", "ja"),
        ("ws-cut-late-fr", [], "es_ES.UTF-8", "fr"),
        ("ws-cut-late", [], "zh_CN.UTF-8", "zh-CN"),
        ("ws-cut-late", [], "de_DE.UTF-8", "en"),
    ],
)
def test_the_option_then_zeroclaws_locale_then_the_system_choose(
    explain, unpacked, name, options, system, language
):
    answer = explain(*install_options(unpacked / f"0.8.5-{name}"), *options, env={"LANG": system})

    assert (answer["verdict"], answer["reason"]) == ("safe", worded(language, "reason-safe"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_tables_line_up_and_prose_fits_in_every_script(zcdiag, unpacked, language):
    options = [*install_options(unpacked / "0.8.7-ws-three-turns"), "--lang", language]

    heading, row, *_ = zcdiag("turns", *options, env={"COLUMNS": "120"}).out.splitlines()
    report = zcdiag("explain", *options).out.splitlines()

    assert cell_len(heading.partition(worded(language, "column-verdict"))[0]) == cell_len(
        row.partition("unsafe")[0]
    )
    assert max(map(cell_len, report)) <= 80
