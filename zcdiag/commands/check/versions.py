"""Chooses the releases against which a config is judged."""

from enum import StrEnum
from typing import NamedTuple

from zcdiag.zeroclaw.config.load import Source
from zcdiag.zeroclaw.releases import (
    FIRST_WITH_AGENTS,
    NEWEST,
    RECORDED,
    RELEASES,
    Release,
    Version,
    release_for,
)


class VersionOrigin(StrEnum):
    OPTION = "option"
    RECORDS = "records"
    SCHEMA = "schema"
    UNKNOWN = "unknown"


class ReleaseChoice(NamedTuple):
    releases: tuple[Release, ...]
    origin: VersionOrigin
    version: Version | None


def choose_releases(source: Source, named: Version | None, recorded: Version | None) -> ReleaseChoice:
    version = named or recorded
    origin = VersionOrigin.OPTION if named else VersionOrigin.RECORDS if recorded else VersionOrigin.UNKNOWN
    if version and version >= FIRST_WITH_AGENTS:
        return ReleaseChoice((release_for(version),), origin, version)
    # Only a newer release writes a newer schema.
    number = source.tree.get("schema_version")
    if version is None and type(number) is int and number > RECORDED[-1].newest_schema:
        first = next((release for release in RELEASES if release.newest_schema == number), NEWEST)
        return ReleaseChoice((first,), VersionOrigin.SCHEMA, first.version)
    # An older release has no agents or candidates: what can be told is what an upgrade brings.
    return ReleaseChoice(RECORDED, origin, version)
