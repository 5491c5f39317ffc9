"""What 32-bit ARM leaves out costs no wrong `safe` and no printed secret."""

import json
import subprocess
import sys

import pytest
from conftest import Result
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from made_up import CONFIG, CUT, READ, WRITE, Trace
from model_endpoint import serve_fixture  # noqa: F401
from recorded import EXIT, SECRETS, TRUTHS, had_effects, install_options
from stream_endings import SOUND

# One process for many commands, since start-up would be most of the time.
PROGRAM = """
import json, sys
sys.modules.update(dict.fromkeys(["cryptography", "orjson", "tree_sitter", "tree_sitter_bash"]))
from typer.testing import CliRunner
from zcdiag.cli.app import make_app
app = make_app()
runs = [CliRunner().invoke(app, command, catch_exceptions=False) for command in json.load(sys.stdin)]
json.dump([(run.exit_code, run.stdout, run.stderr) for run in runs], sys.stdout)
"""
KEY, NONCE = bytes(range(32)), bytes(12)
# With no label or shape, only the config can tell that this is a secret.
PLAIN = "plum orchard lantern"


def without_compiled_modules(*commands):
    stdin = json.dumps([list(map(str, command)) for command in commands])
    done = subprocess.run([sys.executable, "-c", PROGRAM], input=stdin, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return [Result(*run) for run in json.loads(done.stdout)]


def sealed(text, key=KEY):
    return "enc2:" + (NONCE + ChaCha20Poly1305(key).encrypt(NONCE, text.encode(), None)).hex()


def install_with_key(folder, trace, stored, uri="http://127.0.0.1:9/v1"):
    config = CONFIG.replace('uri = "http://127.0.0.1:9/v1"', f'uri = "{uri}"\napi_key = "{stored}"')
    options = trace.install(folder, config)
    (folder / ".secret_key").write_text(KEY.hex())
    return options


@pytest.mark.parametrize("part", range(4))
def test_no_recording_gains_a_safe_or_shows_a_secret(zcdiag, recording, part):
    names = list(TRUTHS)[part::4]
    commands = [["explain", "--json", *install_options(recording(name))] for name in names]

    for name, command, result in zip(names, commands, without_compiled_modules(*commands), strict=True):
        verdict = result.json["verdict"]
        assert not [secret for secret in SECRETS if secret in result.out + result.err], name
        assert not (had_effects(name) and verdict in ("safe", "fix-first")), name
        assert verdict in ("unsafe", "unknown") or verdict == zcdiag(*command).json["verdict"], name


def test_a_shell_command_counts_as_a_change_and_other_tools_are_as_before(tmp_path):
    calls = [READ, ("file_write", {"path": "a", "content": "b"}), WRITE, ("shell", {"command": "ls"})]
    commands = []
    for number, call in enumerate(calls):
        trace = Trace()
        trace.turn(0, call)
        commands.append(["explain", "--json", *trace.install(tmp_path / str(number))])

    results = without_compiled_modules(*commands)

    assert [result.status for result in results] == [
        EXIT[verdict] for verdict in ("safe", "unsafe", "unsafe", "unsafe")
    ]
    (report,) = without_compiled_modules([word for word in commands[-1] if word != "--json"])
    assert "no shell parser is installed" in " ".join(report.out.split())


def test_the_plain_text_of_an_encrypted_key_is_hidden(tmp_path):
    trace = Trace()
    trace.turn(0, ("shell", {"command": f"./pay {PLAIN}"}), error=f"{CUT} {PLAIN}")
    known = install_with_key(tmp_path / "known", trace, sealed(PLAIN))
    other = install_with_key(tmp_path / "other", trace, sealed("another secret"))
    forms = [["explain"], ["explain", "--json"], ["explain", "--format", "markdown"], ["turns", "--json"]]

    control, *results = without_compiled_modules(["explain", "--json", *other], *(f + known for f in forms))

    assert PLAIN in control.out
    assert [result for result in results if not result.out or "orchard" in result.out + result.err] == []


@pytest.mark.parametrize("length", [1, 63, 64, 65, 2000])
def test_probe_sends_the_decrypted_key(tmp_path, serve, length):
    endpoint, plain = serve(SOUND["chat"]), ("Zq7" * length)[:length]
    install_with_key(tmp_path, Trace(), sealed(plain), endpoint.url)

    without_compiled_modules(["probe", "--config-dir", tmp_path])

    assert endpoint.seen[0].headers["authorization"] == f"Bearer {plain}"


def test_a_key_that_cannot_be_decrypted_is_a_finding(tmp_path):
    whole = sealed(PLAIN)
    broken = [sealed(PLAIN, key=bytes(32)), whole[:-2], whole[:-1], whole[:40], whole[:41], "enc2:"]
    folders = [tmp_path / str(number) for number in range(len(broken) + 1)]
    for folder, stored in zip(folders, [*broken, whole], strict=True):
        install_with_key(folder, Trace(), stored)

    results = without_compiled_modules(*(["config-check", "--json", "--config-dir", f] for f in folders))

    assert ["undecryptable-secret" in result.out for result in results] == [True] * len(broken) + [False]


@pytest.mark.parametrize("damage", [b"[" * 100_000, b'"\xff"', b'"torn'], ids=["deep", "not UTF-8", "torn"])
def test_a_row_that_json_cannot_read_is_no_safe(tmp_path, damage):
    trace = Trace()
    trace.turn(0, ("file_write", {"path": "a", "content": "b"}))
    options = trace.install(tmp_path)
    file = tmp_path / "data/state/runtime-trace.jsonl"
    file.write_bytes(file.read_bytes().replace(b'"file_write"', damage))

    (result,) = without_compiled_modules(["explain", *options])

    assert result.status == EXIT["unknown"]
