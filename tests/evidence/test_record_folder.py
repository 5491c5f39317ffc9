import os
import sys

import pytest

from zcdiag.evidence.record.folder import OLDEST, RecordFolder, append_privately

NOW = 2_000_000_000


@pytest.fixture
def shelf(tmp_path):
    shelf = RecordFolder.of(tmp_path / "install").runs
    shelf.make()
    return shelf


def add(shelf, name, age, size=1):
    with append_privately(shelf.path / name) as file:
        file.write(b"x" * size)
    os.utime(shelf.path / name, (NOW - age, NOW - age))


@pytest.mark.skipif(sys.platform == "win32", reason="no modes")
def test_only_the_owner_can_read_any_of_it(shelf, tmp_path):
    add(shelf, "a", 0)
    assert not [path for path in (tmp_path / "home").rglob("*") if path.stat().st_mode & 0o077]


def test_an_install_has_one_folder_however_it_is_named(tmp_path):
    assert RecordFolder.of(tmp_path / "a/../b") == RecordFolder.of(tmp_path / "b")
    assert RecordFolder.of(tmp_path / "a-b") != RecordFolder.of(tmp_path / "a/b")


def test_pruning_takes_the_oldest_and_says_until_when(shelf):
    for name, age in [("ancient", OLDEST + 1), ("open", 400), ("old", 300), ("new", 200)]:
        add(shelf, name, age, size=10)
    assert shelf.pruned_until() is None
    shelf.prune(NOW, largest=20, in_use=lambda path: path.name == "open")
    assert [path.name for path in shelf.entries()] == ["new", "open"]
    assert shelf.pruned_until() == NOW - 300


@pytest.mark.parametrize(("is_open", "left"), [(True, ["huge", "new", "old"]), (False, ["new", "old"])])
@pytest.mark.parametrize("size", [95, 500])
def test_one_oversized_entry_does_not_evict_the_rest(shelf, size, is_open, left):
    add(shelf, "old", 300, size=10)
    add(shelf, "new", 200, size=10)
    add(shelf, "huge", 100, size=size)

    shelf.prune(NOW, largest=100, in_use=lambda path: is_open and path.name == "huge")

    assert shelf.names() == left
