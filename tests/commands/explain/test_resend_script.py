"""examples/resend.sh, with the real zcdiag and a stand-in for `zeroclaw` that plays a script."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from made_up import Trace

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")

TESTS = Path(__file__).parents[2]
STAND_IN = f"""#!{sys.executable}
import json, os, sys, time
from pathlib import Path
sys.path.insert(0, {str(TESTS)!r})
from made_up import START, WRITE, Trace

install = Path(os.environ["ZEROCLAW_CONFIG_DIR"])
step, *rest = json.loads((install / "script").read_text())
(install / "script").write_text(json.dumps(rest))
trace = Trace()
if step != "leaves no record":
    trace.turn(time.time() - START, *[WRITE] * (step == "writes and fails"), error=None if step == "answers" else "boom", pace=0.05)
with (install / "data/state/runtime-trace.jsonl").open("a") as file:
    file.write(trace.text())
time.sleep(0.15)
sys.exit(step != "answers")
"""


@pytest.mark.parametrize(
    ("script", "status", "printed"),
    [
        (["fails", "answers"], 0, ""),
        (["fails", "fails"], 75, ""),
        (["writes and fails"], 10, "paid.log"),
        (["fails", "leaves no record"], 11, ""),
    ],
)
def test_it_sends_again_only_while_that_is_safe(tmp_path, script, status, printed):
    Trace().install(tmp_path)
    (tmp_path / "script").write_text(json.dumps([*script, "never sent"]))
    (tmp_path / "zeroclaw").write_text(STAND_IN)
    (tmp_path / "zeroclaw").chmod(0o755)
    path = os.pathsep.join([str(tmp_path), str(Path(sys.executable).parent), os.environ["PATH"]])
    env = os.environ | {"PATH": path, "ZEROCLAW_CONFIG_DIR": str(tmp_path), "PAUSE": "1", "MOST_SENDS": "2"}

    done = subprocess.run(
        ["sh", TESTS.parent / "examples/resend.sh", "main", "Pay"], env=env, capture_output=True, text=True
    )

    assert done.returncode == status
    assert printed in done.stdout if printed else done.stdout == ""
    assert json.loads((tmp_path / "script").read_text()) == ["never sent"]
