"""An archive of an install is that install, and a part of one says what it lacks."""

import io
import os
import shutil
import tarfile
import tempfile
import zipfile

import pytest
from made_up import CONFIG, WRITE, Trace
from recorded import TRACE, install_options

from zcdiag.evidence import unpacking

SAFE, UNSAFE = "0.8.5-ws-reads-then-cut", "0.8.5-ws-tools-then-cut"


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    (folder := tmp_path / "scratch/inner").mkdir(parents=True)
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    yield folder
    assert list(folder.parent.rglob("*")) == [folder]


def pack(folder, *, top="zeroclaw", without=(), extra=()):
    def keep(member):
        return None if member.name.endswith(tuple(without)) else member

    with tarfile.open(path := folder / "install.tar", "w") as archive:
        archive.add(folder / "zeroclaw", top, filter=keep)
        for name, kind, link in extra:
            member = tarfile.TarInfo(name)
            member.type, member.linkname = kind, link
            archive.addfile(member, io.BytesIO())
    return path


def at(folder):
    return install_options(folder)[2:]


def damage(answer):
    return " ".join(gap["detail"] for gap in answer["gaps"] if gap["id"] == "damaged-source")


def essence(answer):
    return {key: answer[key] for key in ("verdict", "turn", "tools", "gaps", "evidence", "partial_text")}


@pytest.mark.parametrize("name", [SAFE, UNSAFE])
@pytest.mark.parametrize("form", ["tar", "gztar", "bztar", "xztar", "zip"])
def test_an_archive_reads_as_its_install(explain, recording, name, form):
    folder = recording(name)
    archive = shutil.make_archive(folder / "install", form, folder, "zeroclaw")

    assert essence(explain(archive, *at(folder))) == essence(explain(*install_options(folder)))


@pytest.mark.parametrize("top", [".", ".zeroclaw", "home/ann/.zeroclaw", "../../up", "data", "a\\b"])
def test_its_top_folder_may_be_anything(explain, recording, top):
    folder = recording(SAFE)

    assert explain(pack(folder, top=top), *at(folder))["verdict"] == "safe"


def test_it_may_come_on_stdin_or_as_config_dir_and_a_folder_as_a_file(explain, recording):
    folder = recording(SAFE)
    archive = pack(folder)

    assert explain("-", *at(folder), stdin=archive.read_bytes())["verdict"] == "safe"
    assert explain("--config-dir", archive, *at(folder))["verdict"] == "safe"
    assert explain(folder / "zeroclaw", *at(folder))["verdict"] == "safe"


def test_its_config_gives_the_language_and_the_secrets(zcdiag, tmp_path):
    trace = Trace()
    trace.turn(0, ("shell", {"command": "pay plumtree-lantern-42"}), session="a")
    config = 'locale = "fr"\n' + CONFIG.replace("model =", 'api_key = "plumtree-lantern-42"\nmodel =')
    trace.install(tmp_path / "zeroclaw", config)

    report = zcdiag("explain", pack(tmp_path)).out

    assert "pay " in report
    assert "plumtree" not in report
    assert "Outils" in report


def test_its_workspace_is_listed_under_the_archives_name(zcdiag, recording, scratch):
    folder = recording(UNSAFE)

    report = zcdiag("explain", "--json", pack(folder), *at(folder)).out

    assert "shipped.log" in report
    assert "install.tar" in report
    assert scratch.parent.name not in report


def test_file_times_are_kept(tmp_path):
    Trace().install(tmp_path / "zeroclaw")
    os.utime(tmp_path / TRACE, (1_700_000_001, 1_700_000_001))
    for form in ("tar", "zip"):
        archive = tmp_path / shutil.make_archive(tmp_path / "install", form, tmp_path, "zeroclaw")
        install = unpacking.unpack_install(archive, "install", tmp_path / form, lambda _: None)

        assert (install.data / "state/runtime-trace.jsonl").stat().st_mtime == 1_700_000_001


@pytest.mark.parametrize(
    "missing",
    ["config.toml", "runtime-trace.jsonl", "costs.jsonl", "/sessions.db", "/sessions.db-wal", "brain.db"],
)
def test_a_missing_source_is_damage(explain, recording, missing):
    folder = recording(SAFE)

    answer = explain(pack(folder, without=[missing]), *at(folder))

    assert answer["verdict"] == "unknown"
    assert missing in damage(answer)


@pytest.mark.parametrize("cut", ["between files", "inside a file", "checksum"])
def test_an_archive_that_is_cut_short_is_never_safe(explain, recording, cut):
    folder = recording(SAFE)
    (folder / "zeroclaw/zz").write_bytes(b"x" * 5000)
    if cut == "checksum":
        archive = folder / shutil.make_archive(folder / "install", "gztar", folder, "zeroclaw")
        end = -4
    else:
        with tarfile.open(archive := pack(folder)) as whole:
            end = whole.getmember("zeroclaw/zz").offset + 4000 * (cut == "inside a file")
    archive.write_bytes(archive.read_bytes()[:end])

    answer = explain(archive, *at(folder))

    assert answer["verdict"] == "unknown"
    assert archive.name in damage(answer)


def test_no_name_or_link_leads_out(explain, recording):
    folder = recording(SAFE)
    (outside := folder / "outside").mkdir()
    extra = [
        ("zeroclaw/out", tarfile.SYMTYPE, str(outside)),
        ("zeroclaw/out/file", tarfile.REGTYPE, ""),
        ("zeroclaw/../../file", tarfile.REGTYPE, ""),
        (str(outside / "absolute"), tarfile.REGTYPE, ""),
        (TRACE, tarfile.SYMTYPE, str(folder / TRACE)),
        ("zeroclaw/data/state/costs.jsonl", tarfile.FIFOTYPE, ""),
    ]

    answer = explain(pack(folder, extra=extra), *at(folder))

    assert not list(outside.iterdir())
    assert "runtime-trace.jsonl" in damage(answer)
    assert "costs.jsonl" in damage(answer)
    assert not answer["tools"]


@pytest.mark.parametrize("lead", ["", "../" * 30, "/x/.zeroclaw/" + "../" * 30])
def test_its_config_cannot_name_a_trace_outside_it(explain, tmp_path, lead):
    trace = Trace()
    trace.turn(0, WRITE, session="a")
    (outside := tmp_path / "other.jsonl").write_text(trace.text())
    named = lead + outside.as_posix()
    Trace().install(tmp_path / "zeroclaw", f"{CONFIG}[observability]\nlog_persistence_path = '{named}'\n")

    assert not explain(pack(tmp_path))["tools"]


def test_files_that_were_zipped_together_are_each_read(explain, recording):
    folder = recording(UNSAFE)
    with zipfile.ZipFile(path := folder / "logs.zip", "w") as archive:
        archive.write(folder / TRACE, "logs/trace.txt")

    assert explain(path, *at(folder))["verdict"] == "unsafe"


def test_two_installs_are_refused(zcdiag, recording):
    one, other = recording(SAFE), recording(UNSAFE)
    with tarfile.open(both := one / "both.tar", "w") as archive:
        archive.add(one / "zeroclaw", "a")
        archive.add(other / "zeroclaw", "b")

    for arguments in ([both], [pack(one), "--config-dir", other / "zeroclaw"]):
        result = zcdiag("explain", *arguments)
        assert (result.status, "one install at a time" in result.err) == (1, True)


@pytest.mark.parametrize("limit", ["MOST_ENTRIES", "LARGEST_UNPACKED"])
def test_past_a_limit_it_is_refused(zcdiag, recording, monkeypatch, limit):
    monkeypatch.setattr(unpacking, limit, 3)

    result = zcdiag("explain", pack(recording(SAFE)))

    assert (result.status, "holds more than" in result.err) == (1, True)


def test_only_what_zcdiag_reads_is_unpacked(tmp_path):
    config = (
        '[observability]\nlog_persistence_path = "/srv/z/logs/rows.jsonl"\n'
        '[agents.main.workspace]\npath = "/srv/z/desk"\n'
    )
    read = ["state/any/mark", "data/state/costs.jsonl", "logs/rows.jsonl", "logs/rows.jsonl.1", ".secret_key"]
    named_only = ["agents/main/workspace/notes.md", "desk/notes.md"]
    unrelated = ["auth-profiles.json", "backups/old.tar", "data/models/big.bin", "../.ssh/id_ed25519"]
    with zipfile.ZipFile(path := tmp_path / "install.zip", "w") as archive:
        archive.writestr("z/config.toml", config)
        for name in (*read, *named_only, *unrelated):
            archive.writestr(f"z/{name}", "content")

    unpacking.unpack_install(path, "install.zip", out := tmp_path / "out", lambda _: None)

    files = {file.relative_to(out).as_posix(): file.read_text() for file in out.rglob("*") if file.is_file()}
    assert files == {"config.toml": config} | dict.fromkeys(read, "content") | dict.fromkeys(named_only, "")
