"""Evidence that is still being written, looked at again and again."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack
from pathlib import Path

from zcdiag.evidence.held import Held, Stamps, stamps_of
from zcdiag.evidence.opening import database_files
from zcdiag.evidence.stores.kinds import DATABASES, FILES
from zcdiag.evidence.trace.row_sources import trace_path
from zcdiag.investigation.installs import Opened
from zcdiag.investigation.opening import Evidence, investigate
from zcdiag.investigation.search import Investigation
from zcdiag.text.renderer import Renderer


class LiveEvidence:
    """Each look sees all that is there by then. Stores that have not changed stay open until `scope` ends."""

    def __init__(self, evidence: Evidence, renderer: Renderer, scope: ExitStack) -> None:
        self._evidence, self._renderer, self.held = evidence, renderer, Held(scope)

    def look(self, at: float | None = None) -> AbstractContextManager[Investigation]:
        evidence = self._evidence._replace(at=at) if at else self._evidence
        return investigate(evidence, self._renderer, held=self.held)


class Changes:
    """Tells when an install's records have changed, without opening them."""

    def __init__(self, opened: Opened) -> None:
        install = opened.install
        self._data = install.data
        self._files = [install.config_file, trace_path(install, opened.config)]
        self._files += (file for kind in DATABASES for file in database_files(install.data / kind.path))
        self._files += (install.data / kind.path for kind in FILES if "*" not in kind.path)
        self._stamps: Stamps | None = None

    def any(self) -> bool:
        """Since the last call."""
        before, self._stamps = self._stamps, stamps_of([*self._files, *self._session_files()])
        return before != self._stamps

    def _session_files(self) -> Iterator[Path]:
        for kind in FILES:
            yield from self._data.glob(kind.path) if "*" in kind.path else ()
