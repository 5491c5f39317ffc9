"""Lists the entries of a tar or zip archive, and opens them. Nothing here writes a file."""

import bz2
import gzip
import io
import lzma
import posixpath
import stat
import struct
import tarfile
import time
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import IO, Any, NamedTuple

# zipfile raises RuntimeError for a password or an unknown compression.
ARCHIVE_ERRORS = (
    OSError,
    EOFError,
    ValueError,
    RuntimeError,
    struct.error,
    zlib.error,
    lzma.LZMAError,
    tarfile.TarError,
    zipfile.BadZipFile,
)

_CODECS: dict[bytes, Any] = {b"\x1f\x8b": gzip.open, b"BZh": bz2.open, b"\xfd7zXZ": lzma.open}
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_LONGEST_READ = 1 << 20
_UNIX_TIME, _WINDOWS_TIME = 0x5455, 0x000A
_WINDOWS_EPOCH = 11_644_473_600

Parts = tuple[str, ...]


class PackedFile(NamedTuple):
    parts: Parts
    size: int
    time: float
    open: Callable[[], IO[bytes] | None] | None  # None for a link or a special file
    link: Parts | None = None  # for a link, the path in the archive that it points to


def is_archive(path: Path) -> bool:
    with ExitStack() as scope:
        try:
            head = _decompressed(path, scope).read(tarfile.BLOCKSIZE)
        except ARCHIVE_ERRORS:
            return False
    return head.startswith(_ZIP) or head[257:263] in (b"ustar\0", b"ustar ")


def entries_in(path: Path, scope: ExitStack) -> Iterator[PackedFile]:
    """Yield every entry except folders. Raises one of `ARCHIVE_ERRORS` at a damaged or missing part."""
    stream = _decompressed(path, scope)
    is_zip = stream.read(4) in _ZIP
    stream.seek(0)
    return _zip_entries(stream) if is_zip else _tar_entries(stream)


def _decompressed(path: Path, scope: ExitStack) -> IO[bytes]:
    file = scope.enter_context(path.open("rb"))
    head = file.peek(8)
    codec = next((codec for magic, codec in _CODECS.items() if head.startswith(magic)), None)
    return scope.enter_context(codec(file)) if codec else file


def _parts(name: str) -> Parts:
    """Split an entry's name into its path components. A leading `/` or `..` is dropped, as tar drops it."""
    return tuple(posixpath.normpath("/" + name.replace("\\", "/")).strip("/").split("/"))


class _SmallReads(io.RawIOBase):
    """A stream that refuses long reads, since tarfile reads a header whole, however long it claims to be."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream = stream

    def read(self, size: int = -1) -> bytes:
        if not 0 <= size <= _LONGEST_READ:
            raise tarfile.ReadError("header too long")
        return self._stream.read(size)

    def seek(self, offset: int, whence: int = 0) -> int:
        return self._stream.seek(offset, whence)

    def seekable(self) -> bool:
        return True


def _tar_entries(stream: IO[bytes]) -> Iterator[PackedFile]:
    archive = tarfile.TarFile(fileobj=_SmallReads(stream))
    for member in archive:
        parts = _parts(member.name)
        if member.isreg():
            yield PackedFile(parts, member.size, member.mtime, partial(archive.extractfile, member))
        elif not member.isdir():
            target = posixpath.join(*parts[:-1], member.linkname) if member.issym() else member.linkname
            yield PackedFile(parts, 0, member.mtime, None, _parts(target))
    # tarfile stops silently at a bad header, and a compressed stream's checksum is read only at its end.
    stream.seek(archive.offset)
    tail = stream.read(_LONGEST_READ)
    if len(tail) < tarfile.BLOCKSIZE or any(tail):
        raise tarfile.ReadError("unexpected end of data")


def _zip_entries(stream: IO[bytes]) -> Iterator[PackedFile]:
    archive = zipfile.ZipFile(stream)
    for member in archive.infolist():
        if not member.filename.endswith(("/", "\\")):
            is_file = stat.S_IFMT(member.external_attr >> 16) in (0, stat.S_IFREG)
            opener = partial(archive.open, member) if is_file else None
            yield PackedFile(_parts(member.filename), member.file_size, _zip_time(member), opener)


def _zip_time(member: zipfile.ZipInfo) -> float:
    extra = member.extra
    while len(extra) >= 4:
        kind, size = struct.unpack_from("<HH", extra)
        field, extra = extra[4 : 4 + size], extra[4 + size :]
        if kind == _UNIX_TIME and len(field) >= 5 and field[0] & 1:
            return int.from_bytes(field[1:5], "little")
        if kind == _WINDOWS_TIME and len(field) >= 16:
            return int.from_bytes(field[8:16], "little") / 1e7 - _WINDOWS_EPOCH
    # Without those extra fields, zip has only local time rounded down to an even second. Take the middle.
    return time.mktime((*member.date_time, 0, 0, -1)) + 1
