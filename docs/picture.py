"""Draws the README's picture: `run`, around a replay of a turn that real ZeroClaw 0.8.5 broke."""

import io
import os
import sys
import tempfile
from pathlib import Path

from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

DOCS = Path(__file__).parent
sys.path.append(str(DOCS.parent / "tests/run"))

from at_terminal import AGENT, RUN, Window, install_stand_in  # noqa: E402
from stand_in import SHIPPED  # noqa: E402

PAGE = DOCS / "run.svg"
_COLUMNS = 102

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


def _screen() -> str:
    with tempfile.TemporaryDirectory() as home:
        install_stand_in(Path(home, ".zeroclaw"), Path(home, "bin"))
        path = f"{home}/bin{os.pathsep}{os.defpath}"
        window = Window(
            [*RUN, "--", *AGENT], env={"HOME": home, "PATH": path, "TERM": "xterm", "LANG": "C.UTF-8"}
        )
        try:
            window.until()
            window.say(SHIPPED)
        finally:
            window.close()
    return window.shown.decode().replace("\r", "")


def make() -> str:
    console = Console(record=True, width=_COLUMNS, file=io.StringIO())
    console.print(Text.from_ansi(f"$ zcdiag run -- {' '.join(AGENT)}\n{_screen()}"))
    return console.export_svg(title="zcdiag run", theme=MONOKAI, code_format=_TEMPLATE, unique_id="run")


if __name__ == "__main__":
    PAGE.write_text(make(), encoding="utf-8")
