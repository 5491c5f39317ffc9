"""Draws the README's picture from the real command: `uv run python docs/draw_report.py`."""

import io
import os
import subprocess
import sys
from pathlib import Path

from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

ROOT = Path(__file__).parent.parent
PICTURE = ROOT / "docs/report.svg"
ARGUMENTS = ["explain", "--config-dir", "examples/order-shipped", "--at", "2026-12-31T08:22:30Z"]

# rich's own template fetches a web font, which a README may not load.
_TEMPLATE = """<svg viewBox="0 0 {width} {height}" xml:space="preserve" xmlns="http://www.w3.org/2000/svg">
<style>.{unique_id}-matrix {{ font: {char_height}px "DejaVu Sans Mono", Menlo, Consolas, monospace }}
.{unique_id}-title {{ font-family: sans-serif; font-size: 18px }}
{styles}</style>
<defs>{lines}</defs>
{chrome}
<g transform="translate({terminal_x}, {terminal_y})">{backgrounds}
<g class="{unique_id}-matrix">{matrix}</g></g>
</svg>
"""


def draw() -> str:
    terminal = {
        "FORCE_COLOR": "1",
        "NO_COLOR": "",
        "TERM": "xterm",
        "COLUMNS": "80",
        "TZ": "UTC",
        "PYTHONUTF8": "1",
    }
    command = [sys.executable, "-m", "zcdiag", *ARGUMENTS, "--lang", "en"]
    report = subprocess.run(
        command, cwd=ROOT, env=os.environ | terminal, capture_output=True, check=False
    ).stdout
    console = Console(record=True, width=80, file=io.StringIO())
    console.print(Text.from_ansi(report.decode().rstrip()))
    return console.export_svg(
        title="zcdiag explain", theme=MONOKAI, code_format=_TEMPLATE, unique_id="report"
    )


if __name__ == "__main__":
    PICTURE.write_text(draw(), encoding="utf-8")
