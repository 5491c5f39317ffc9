"""What each of ZeroClaw's markers means, and does not."""

from zcdiag.text.messages import Message
from zcdiag.zeroclaw.markers import Marker, MarkerKey
from zcdiag.zeroclaw.releases import Release, last_change
from zcdiag.zeroclaw.transports import Transport


def meaning_of(marker: Marker, release: Release | None = None, transport: Transport | None = None) -> Message:
    """A marker's meaning, made more exact if the release is known."""
    if marker.key is MarkerKey.STREAM_INTERRUPTED and transport not in (None, Transport.RPC):
        return Message("marker-output-stopped")
    if marker.key is not MarkerKey.INTERRUPTED_BY_USER:
        return Message(f"marker-{marker.key}")
    if release and not release.closed_tab_cancels:
        return Message("marker-interrupted-not-by-tab")
    return Message(f"marker-{marker.key}", **last_change(lambda each: each.closed_tab_cancels))
