"""Picks the language of a run and the secrets that it must hide."""

import locale
import os
import sys
from collections.abc import Iterable

import typer

from zcdiag.messages import match_language
from zcdiag.output.speaker import Speaker
from zcdiag.redact import Redactor


def speaker_for(
    context: typer.Context, zeroclaw_locale: str | None = None, secrets: Iterable[str] = ()
) -> Speaker:
    """The run's speaker. It is shared, so that an error raised later has the same language and secrets."""
    speaker: Speaker = context.meta.setdefault("speaker", Speaker(_system_language(), Redactor()))
    chosen = context.meta.get("language") or match_language(zeroclaw_locale or "")
    speaker.language = chosen or speaker.language
    speaker.redactor.add(secrets)
    return speaker


def _system_language() -> str:
    tags = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return match_language(next(filter(None, tags), None) or _windows_locale()) or "en"


def _windows_locale() -> str:
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""
