"""What differs between ZeroClaw releases. A new release is one more entry in `RELEASES`."""

import re
from typing import NamedTuple

Version = tuple[int, int, int]


class Release(NamedTuple):
    version: Version
    # After a stream breaks before output, is the candidate that streamed asked again...
    retries_lone_candidate: bool = True  # when it is the only one?
    retries_among_several: bool = True  # when there are others?
    retries_after_connect_failure: bool = True  # when it could not be reached?
    # Anthropic: a stop reason with no `message_stop` counts as a finished stream.
    accepts_bare_stop_reason: bool = True
    # Chat and Responses: `timeout_secs` can raise the 300 s idle limit.
    idle_limit_follows_timeout: bool = False
    # OpenRouter: `timeout_secs` bounds the whole stream, in place of an idle limit.
    openrouter_total_timeout: bool = True
    closed_tab_cancels: bool = True
    # A failed RPC or ACP turn keeps its partial text, and in ACP mode its tool calls.
    stores_failed_turns: bool = False
    # Cancelling a model call leaves a failed `llm_response` row.
    logs_cancelled_call: bool = False
    newest_schema: int = 3

    @property
    def name(self) -> str:
        return ".".join(map(str, self.version))

    def docs_url(self, page: str = "") -> str:
        return f"https://docs.zeroclaw.com/v{self.name}/{page}"


_V075 = Release((0, 7, 5), newest_schema=2)
_V084 = Release((0, 8, 4))
_V085 = _V084._replace(
    version=(0, 8, 5),
    retries_lone_candidate=False,
    retries_among_several=False,
    retries_after_connect_failure=False,
    accepts_bare_stop_reason=False,
    logs_cancelled_call=True,
)
_V086 = _V085._replace(
    version=(0, 8, 6),
    retries_lone_candidate=True,
    retries_after_connect_failure=True,
    idle_limit_follows_timeout=True,
    openrouter_total_timeout=False,
    closed_tab_cancels=False,
    stores_failed_turns=True,
)
_V087 = _V086._replace(version=(0, 8, 7))
# Known from its release notes only.
_V090 = _V087._replace(version=(0, 9, 0), newest_schema=4)

RELEASES = (_V075, _V084, _V085, _V086, _V087, _V090)
NEWEST = RELEASES[-1]
# The releases that zcdiag has been checked against, by recordings.
RECORDED = (_V084, _V085, _V086, _V087)


def parse_version(text: str) -> Version | None:
    found = re.match(r"(?:zeroclaw )?v?(\d{1,4})\.(\d{1,4})(?:\.(\d{1,4}))?", text.strip())
    return (int(found[1]), int(found[2]), int(found[3] or 0)) if found else None


def release_for(version: Version) -> Release:
    """How `version` behaves: as the nearest known release of its series, else as the last one before it."""
    series = [release for release in RELEASES if release.version[:2] == version[:2]] or list(RELEASES)
    earlier = [release for release in series if release.version <= version]
    return (earlier[-1] if earlier else series[0])._replace(version=version)
