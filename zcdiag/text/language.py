"""The user's language, as the system gives it."""

import locale
import os
import sys

from zcdiag.text.messages import match_language


def system_language() -> str:
    tags = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return match_language(next(filter(None, tags), None) or _windows_locale()) or "en"


def _windows_locale() -> str:
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""
