"""Chooses the releases against which a config is judged."""

from typing import NamedTuple

from zcdiag.zeroclaw.config.load import Source
from zcdiag.zeroclaw.releases import NEWEST, RECORDED, RELEASES, Release, Version, release_for


class Basis(NamedTuple):
    releases: tuple[Release, ...]
    # Where the version came from: `option`, `records`, `schema` or `unknown`.
    origin: str
    version: Version | None


def choose_releases(source: Source, named: Version | None, recorded: Version | None) -> Basis:
    version, origin = (named, "option") if named else (recorded, "records" if recorded else "unknown")
    if version and version[:2] >= RECORDED[0].version[:2]:
        return Basis((release_for(version),), origin, version)
    # Only a newer release writes a newer schema.
    number = source.tree.get("schema_version")
    if version is None and type(number) is int and number > RECORDED[-1].newest_schema:
        first = next((release for release in RELEASES if release.newest_schema == number), NEWEST)
        return Basis((first,), "schema", first.version)
    # An older release has no agents or candidates: what can be told is what an upgrade brings.
    return Basis(RECORDED, origin, version)
