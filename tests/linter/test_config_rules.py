"""A rule is declared once, and takes its release numbers from the table of releases."""

import re
from pathlib import Path

import pytest
from configs import config_text

from zcdiag.linter.config_file import RULES
from zcdiag.linter.fallbacks import API_KEYS_UNUSED, SINGLE_CANDIDATE
from zcdiag.linter.review import CheckOptions, Review
from zcdiag.text.messages import LANGUAGES, catalogue, translate
from zcdiag.zeroclaw.config.load import Source
from zcdiag.zeroclaw.releases import release_named


def findings_of(rule, text, version="0.8.5"):
    """Run one rule on the text of a config."""
    options = CheckOptions((release_named(version),), {}, None, frozenset({rule}))
    return Review(Source(Path("config.toml"), text.encode()), options).findings


def test_one_call_runs_one_rule():
    (found,) = findings_of(API_KEYS_UNUSED, config_text("", '[reliability]\napi_keys = ["a"]'))

    assert (found.key, found.severity) == (("reliability", "api_keys"), "warning")
    assert findings_of(API_KEYS_UNUSED, config_text()) == []


def test_release_numbers_follow_from_the_table():
    (found,) = findings_of(SINGLE_CANDIDATE, config_text())
    story = translate(SINGLE_CANDIDATE.story, "en", str)

    assert translate(found.help, "en", str).startswith("Upgrade to 0.8.6 or later")
    assert "0.8.5 skips" in story
    assert "0.8.4, and 0.8.6 and later" in story


@pytest.mark.parametrize("rule", RULES.values(), ids=RULES)
def test_a_story_is_given_every_variable(rule):
    assert set(re.findall(r"\$(\w+) }", catalogue("en").entries[rule.story.key])) <= rule.release_names.keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_spells_out_a_release(language):
    release = re.compile(r"(?<![0-9.])(0\.[0-9]+|[0-9]+\.[0-9]+\.[0-9]+)(?!\.?[0-9])")

    assert [key for key, text in catalogue(language).entries.items() if release.search(text)] == []
