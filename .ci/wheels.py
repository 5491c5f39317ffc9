"""Fails unless what a user would install today has a wheel on each platform in docs/install.md.

uv chooses the versions as an installer would, wheel or not. pip then looks for the wheels, since uv has no
32-bit ARM target. pip would read markers as the host's, so they are applied here.
"""

import subprocess
import sys
import tempfile
from functools import cache

from packaging.requirements import Requirement

PYTHONS = ("3.11", "3.13")
# The system, `uname -m`, the newest wheel tag that it takes, and the extras that must install too.
# Only a universal wheel fits `any`, so those rows hold for glibc and musl alike.
PLATFORMS = [
    ("Linux", "armv6l", "any", ()),
    ("Linux", "armv7l", "any", ()),
    ("Linux", "armv8l", "any", ()),
    ("Linux", "aarch64", "manylinux2014_aarch64", ("notify",)),
    ("Darwin", "x86_64", "macosx_11_0_x86_64", ("notify",)),
]


@cache
def resolved(extras: tuple[str, ...]) -> list[Requirement]:
    command = ["uv", "pip", "compile", "--quiet", "--universal", "--no-header", "--no-annotate"]
    command += [f"--python-version={PYTHONS[0]}", *(f"--extra={extra}" for extra in extras), "pyproject.toml"]
    return list(map(Requirement, subprocess.check_output(command, text=True).splitlines()))


def needed(system: str, machine: str, python: str, extras: tuple[str, ...]) -> tuple[str, ...]:
    markers = {
        "platform_system": system,
        "sys_platform": system.lower(),
        "platform_machine": machine,
        "python_version": python,
        "python_full_version": f"{python}.0",
    }
    return tuple(
        f"{package.name}{package.specifier}"
        for package in resolved(extras)
        if not package.marker or package.marker.evaluate(markers)
    )


@cache
def have_wheels(packages: tuple[str, ...], tag: str, python: str) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
        command += ["--no-deps", "--only-binary=:all:", f"--platform={tag}", f"--python-version={python}"]
        return subprocess.run([*command, f"--dest={folder}", *packages]).returncode == 0


def main() -> None:
    for system, machine, tag, extras in PLATFORMS:
        for python in PYTHONS:
            packages = needed(system, machine, python, extras)
            if not have_wheels(packages, tag, python):
                sys.exit(f"{system} {machine}, Python {python}: a wheel is missing")
            print(f"{system} {machine}, Python {python}: {len(packages)} wheels")


if __name__ == "__main__":
    main()
