"""The width of the page."""

import pytest
from recorded import install_options


@pytest.mark.parametrize("command", ["explain", "turns", "config-check"])
@pytest.mark.parametrize("terminal", [{}, {"FORCE_COLOR": "1", "NO_COLOR": "1"}])
def test_a_width_of_zero_is_the_usual_width(zcdiag, unpacked, command, terminal):
    options = install_options(unpacked / "0.8.5-ws-tools-then-cut")[:2]

    shown = zcdiag(command, *options, env={"COLUMNS": "0", **terminal}).out

    assert shown
    assert shown == zcdiag(command, *options, env={"COLUMNS": "80", **terminal}).out
