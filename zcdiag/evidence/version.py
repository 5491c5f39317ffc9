"""Which ZeroClaw release wrote an install's records."""

import os
import re

from zcdiag.evidence.trace.row_sources import archives_of, trace_path
from zcdiag.files import require_regular
from zcdiag.zeroclaw.config.load import Config
from zcdiag.zeroclaw.install import Install
from zcdiag.zeroclaw.releases import Version, parse_version

_TAIL = 1 << 18
_SERVICE = re.compile(rb'"service": ?\{[^{}]{0,80}"version": ?"([^"]{1,40})"')


def recorded_version(install: Install, config: Config) -> Version | None:
    """The version on the newest trace row."""
    trace = trace_path(install, config)
    for path in [trace, *reversed(archives_of(trace))]:
        try:
            require_regular(path)
            with path.open("rb") as file:
                file.seek(max(0, file.seek(0, os.SEEK_END) - _TAIL))
                tail = file.read()
        except OSError:
            continue
        if versions := _SERVICE.findall(tail):
            return parse_version(versions[-1].decode("latin-1"))
        if b'"event_type"' in tail:
            return (0, 7, 5)
    return None
