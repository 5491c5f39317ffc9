"""Panes and folds are no part of the text, and a screen shows `answered` only by proof."""

import re
from itertools import zip_longest

import pytest
from rich.cells import cell_len, chop_cells

ERROR = "Error: The selected model provider failed. Review provider configuration or choose another provider."
CANNED = (
    "I generated an internal tool-call format error and could not complete this request. Please try again."
)


def screen(reply):
    return f"> Add up totals.csv\n🤔 Thinking...\n{reply}\nctx: 1,000 / 32,000  [█░░]  3%\n> \n"


def fold(text, width):
    lines = []
    for line in re.sub(r"\x1b\[[\d;]*m", "", text).splitlines():
        lines += chop_cells(line, width) or [""]
    return [line + " " * (width - cell_len(line)) for line in lines]


LAYOUTS = {
    "left": "{}│",
    "right": "$ make test         │{}",
    "beside a log": "{}│Error: disk full",
    "middle": "top - 12:00  ║{}║ $ ls | wc",
    "framed": "│ {} │",
    "ascii": "{}|",
    "quoted": "> {}│",
    "no border": "{}",
}


def laid_out(text, layout, width):
    return "\n".join(LAYOUTS[layout].format(line).rstrip() for line in fold(text, width))


@pytest.mark.parametrize("width", [37, 80])
@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("name", ["0.8.5-terminal-tools-then-cut", "0.8.5-terminal-reads-then-cut"])
def test_a_pane_reads_as_the_plain_screen(explain, unpacked, name, layout, width):
    def essence(answer):
        return answer["verdict"], answer["outcome"], [tool["name"] for tool in answer["tools"]]

    text = (unpacked / name / "screen.txt").read_text("utf-8")

    assert essence(explain("-", stdin=laid_out(text, layout, width))) == essence(explain("-", stdin=text))


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        ("It is 42.", "completed"),
        (f"So far\n{ERROR}\n\n", "failed"),
        (CANNED, "truncated"),
        ("(cancelled)\n", "cancelled"),
    ],
)
def test_a_pane_keeps_the_ending(explain, layout, reply, outcome):
    assert explain("-", stdin=laid_out(screen(reply), layout, 50))["outcome"] == outcome


def test_folded_rows_are_joined(explain, unpacked):
    text = (unpacked / "0.8.5-ws-tools-then-cut/screen.txt").read_text("utf-8")

    assert (
        explain("-", stdin=laid_out(text, "left", 70))["tools"][0]["target"]
        == explain("-", stdin=text)["tools"][0]["target"]
    )


@pytest.mark.parametrize("step", [1, -1])
def test_an_answer_in_one_pane_does_not_hide_a_failure_in_the_next(explain, step):
    panes = [fold(screen(reply), 50) for reply in ("It is 42.", f"So far\n{ERROR}\n\n")][::step]
    text = "\n".join(map("│".join, zip_longest(*panes, fillvalue=" " * 50)))

    assert explain("-", stdin=text)["outcome"] == "failed"


def test_a_table_in_an_answer_is_no_pane(explain):
    table = "\n".join(f"│ item {number} │ 12 │" for number in range(30))

    answer = explain("-", stdin=screen(table))

    assert (answer["verdict"], answer["turn"]["prompt"]) == ("answered", "Add up totals.csv")


@pytest.mark.parametrize(
    "text",
    [
        screen(f"Let me look.{CANNED}\n"),
        screen(
            "内部ツール呼び出し形式のエラーが発生し、このリクエストを完了できませんでした。もう一度お試しください。"
        ),
        f'$ zeroclaw agent -m "Add up totals.csv"\n{CANNED}\n',
        f"{CANNED[:40]}\n{CANNED[40:]}\n",
    ],
)
def test_a_canned_reply_is_no_answer(explain, text):
    assert explain("-", stdin=text)["outcome"] == "truncated"


@pytest.mark.parametrize(
    "text",
    [
        screen(f"So far\n{ERROR}\nmore\nand more\nand more"),
        screen(f"So far\n~ {ERROR}"),
        screen("So far\nthread 'tokio-runtime-worker' panicked at src/lib.rs:1:1:"),
        screen("So far\n\n[stream interrupted]"),
        screen("│"),
        "\n".join(f"{line}x" for line in fold(screen("So far\nError: something new\n\n"), 50)),
    ],
)
def test_a_reply_that_could_be_a_failure_is_not_an_answer(explain, text):
    assert explain("-", stdin=text)["verdict"] != "answered"
