"""Draws the README's picture from session.ansi.

That file is what a 100-column terminal showed while real ZeroClaw 0.8.7 broke under `zcdiag run`, and
`zcdiag resume` finished the turn. The model was a scripted endpoint on loopback. To record it again, run
the file's two commands under `script`, keep the output without its carriage returns, and run this program.
"""

import io
from pathlib import Path

from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

DOCS = Path(__file__).parent
SESSION = DOCS / "session.ansi"
PAGE = DOCS / "run.svg"
_COLUMNS = 100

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


def make() -> str:
    console = Console(record=True, width=_COLUMNS, file=io.StringIO())
    console.print(Text.from_ansi(SESSION.read_text("utf-8")))
    return console.export_svg(title="zcdiag", theme=MONOKAI, code_format=_TEMPLATE, unique_id="run")


if __name__ == "__main__":
    PAGE.write_text(make(), encoding="utf-8")
