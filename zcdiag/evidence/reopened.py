"""A file that holds no descriptor between reads, since a trace can have hundreds of archives."""

import io
import os
from pathlib import Path
from typing import Any


class Reopened(io.RawIOBase):
    """Once the file has been replaced or removed, it reads as ended."""

    def __init__(self, path: Path) -> None:
        self._path, self._status, self._offset = path, path.stat(), 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        self._offset = offset + (0, self._offset, self._status.st_size)[whence]
        return self._offset

    def readinto(self, buffer: Any) -> int:
        try:
            with self._path.open("rb", buffering=0) as file:
                file.seek(self._offset)
                count = (
                    file.readinto(buffer) if os.path.samestat(self._status, os.fstat(file.fileno())) else 0
                )
        except FileNotFoundError:
            return 0
        self._offset += count
        return count
