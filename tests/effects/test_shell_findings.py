"""What zcdiag says about a shell command, and how it treats one that was cut, flattened or scrubbed."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from zcdiag.effects.assess import assess
from zcdiag.effects.model import Effect
from zcdiag.effects.rules import Rules
from zcdiag.text.messages import translate

RECORDED = Path(__file__).parents[1] / "recordings" / "shell-commands.jsonl"
CASES = [json.loads(line) for line in RECORDED.read_text(encoding="utf-8").splitlines()]


def shell(command, **how):
    return assess("shell", {"command": command}, Rules(), **how)


def why(result):
    return translate(result.why, "en", str)


def test_every_recorded_command_gets_its_label():
    wrong = [
        case for case in CASES if (shell(case["command"]).effect is Effect.READ_ONLY) != case["read_only"]
    ]

    assert wrong == []


def test_no_recorded_write_is_read_only_once_flattened():
    writes = [" ".join(case["command"].split()) for case in CASES if not case["read_only"]]

    assert [line for line in writes if shell(line, flattened=True).effect is Effect.READ_ONLY] == []


def test_every_check_offered_is_itself_read_only():
    checks = {shell(case["command"]).check for case in CASES} - {None}

    assert len(checks) > 20
    assert [check for check in checks if shell(check).effect is not Effect.READ_ONLY] == []


@pytest.mark.parametrize(
    ("command", "effect", "reason", "repeat", "check"),
    [
        ("echo 42 >> sent.log", "local", "appends to sent.log", "duplicate", "tail sent.log"),
        ("sort a -o 'b c'", "local", "writes b c", "overwrite", "ls -ld 'b c'"),
        ("rm -- -x", "local", "deletes -x", "irreversible", "ls -ld ./-x"),
        ("rm *.tmp", "local", "deletes *.tmp", "irreversible", None),
        ('rm "$f"', "local", "deletes a file", "irreversible", None),
        ('date >> "$HOME/a b"', "local", "appends to ~/a b", "duplicate", "tail ~/'a b'"),
        (
            "cd app && git commit -m x",
            "local",
            "makes a commit with git commit",
            "duplicate",
            "cd app && git log -1",
        ),
        ("git -C app commit", "local", "makes a commit with git commit", "duplicate", "cd app && git log -1"),
        ("true && cd app; date >> a", "local", "appends to a", "duplicate", None),
        ("curl -d a https://example.com/b", "external", "sends a change to example.com", "duplicate", None),
        ("ssh me@example.com rm a", "external", "acts on example.com", "irreversible", None),
        ("ls | at noon", "delegates", "schedules a job with at", "duplicate", None),
        ("frob", "unknown", "uses frob, which is not known to be read-only", "unknown", None),
        ("date > a; date >> b", "local", "appends to b, and writes a", "duplicate", "tail b"),
    ],
)
def test_a_change_is_described(command, effect, reason, repeat, check):
    result = shell(command)

    assert (result.effect, why(result), result.repeat, result.check) == (effect, reason, repeat, check)


def test_a_path_stays_text_in_a_check():
    path = "a; rm -rf $(b) 'c'"

    assert shlex.split(shell(f"date >> {shlex.quote(path)}").check) == ["tail", path]


@pytest.mark.parametrize(
    "command",
    [
        "curl -u me:Hunter2 -d key=Hunter2 https://me:Hunter2@example.com/Hunter2?k=Hunter2",
        "curl --new-option Hunter2 -d a example.com",
        "curl -d a https://Hunter2$SUFFIX@example.com",
        "mysql -pHunter2 -e 'drop table Hunter2'",
        "frob Hunter2",
        "git Hunter2",
        "make KEY=Hunter2",
        "KEY=Hunter2 frob",
        'date > "$(echo -n Hunter2)"',
    ],
)
def test_argument_values_stay_out_of_what_is_said(command):
    result = shell(command)

    assert result.effect is not Effect.READ_ONLY
    assert "hunter2" not in f"{why(result)} {result.check} {result.teach}".lower()


def test_a_cut_command_is_never_read_only():
    result = shell("ls -la src | gre", whole=False)

    assert (result.effect, result.teach) == (Effect.UNKNOWN, None)
    assert why(shell("ls -la", whole=False)) == "was not recorded in full"


def test_a_cut_command_still_says_what_its_visible_part_does():
    result = shell("date > stamp; echo 'a long mess", whole=False)

    assert (why(result), result.repeat) == ("writes stamp", "unknown")


@pytest.mark.parametrize(
    "line",
    [
        "grep -c , a.csv | head -1",
        "git status",
        "git diff --stat",
        "cat ./notes.txt",
        "grep 'rm' a",
        "ls . src",
    ],
)
def test_a_plain_reader_is_read_only_when_flattened(line):
    assert shell(line, flattened=True).effect is Effect.READ_ONLY


@pytest.mark.parametrize(
    "line",
    [
        *("ls rm -rf x", "ls ./deploy", "pwd build.sh", "ls git tag v1", "ls # look rm x", "ls PATH=. cat a"),
        *("find . \\ -delete", "sh -c 'ls rm x'", "sed 'a text w out' a", "ls . env.sh", "export A=1 rm x"),
    ],
)
def test_a_flattened_line_that_may_hide_a_command_is_not_read_only(line):
    assert shell(line).effect is Effect.READ_ONLY
    assert shell(line, flattened=True).effect is not Effect.READ_ONLY


@pytest.mark.parametrize(
    ("command", "effect"),
    [
        ("curl https://example.com/?token=abcd*[REDACTED]", Effect.READ_ONLY),
        ("echo 'token=' a;*[REDACTED]", Effect.UNKNOWN),
        ('grep token=" a; *[REDACTED]" b', Effect.UNKNOWN),
        ("echo [REDACTED_API_KEY]", Effect.UNKNOWN),
    ],
)
def test_only_a_scrubbed_plain_word_can_be_read_only(command, effect):
    assert shell(command).effect is effect


@pytest.mark.parametrize(
    "command",
    [
        pytest.param("ls " + "a" * 1_000_000, id="long"),
        pytest.param("echo " + "$(echo " * 200 + ")" * 200, id="deep"),
        pytest.param("ls | " * 2000 + "ls", id="pipeline"),
        pytest.param(")" * 30_000, id="stray brackets"),
        pytest.param("eval " * 2000 + "ls", id="eval"),
        pytest.param("f() { f; }; f", id="recursion"),
        pytest.param("for i in a b c d; do " * 12 + "ls" + "; done" * 12, id="loops"),
    ],
)
def test_a_huge_or_deep_command_is_unknown(command):
    result = shell(command)

    assert (result.effect, result.why.key) == (Effect.UNKNOWN, "effect-too-complex")


def test_a_value_that_keeps_doubling_is_forgotten():
    assert shell("x=ab;" + "x=$x$x;" * 60 + "sort $x").effect is Effect.UNKNOWN


def test_a_long_chain_is_not_deep():
    assert shell(" && ".join(["ls"] * 200)).effect is Effect.READ_ONLY


@pytest.mark.parametrize(
    "command", ["ls\0rm x", "ls\rrm x", "ls \ue001", "echo 'open", "ls )", "if", None, 7]
)
def test_a_malformed_command_is_unknown(command):
    assert shell(command).effect is Effect.UNKNOWN


def test_without_tree_sitter_every_command_is_unknown():
    program = """
import sys
sys.modules["tree_sitter"] = None
from zcdiag.effects.assess import assess
from zcdiag.effects.rules import Rules
print(assess("file_read", {}, Rules()).effect, "zcdiag.effects.shell" in sys.modules)
print(assess("shell", {"command": "ls"}, Rules()).why.key)
"""

    output = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    ).stdout

    assert output.split() == ["read-only", "False", "effect-no-parser"]
