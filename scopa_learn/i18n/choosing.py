"""Which of our languages a browser or a computer asks for."""

import locale
import os
import re
import sys

from scopa_learn.i18n import ENGLISH, LANGUAGES

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def best_language(wishes: str) -> str:
    """The first of our languages in a list such as "fr,it-CH;q=0.8,en" or "it_IT.UTF-8"."""
    codes = re.findall(r"(?:^|[,:])\s*([a-z]+)", wishes.lower())
    return next((code for code in codes if code in LANGUAGES), ENGLISH)


def system_language() -> str:
    """The best language for this computer's settings."""
    wishes = next(filter(None, map(os.environ.get, _VARIABLES)), "")
    if not wishes and sys.platform == "win32":
        import ctypes

        wishes = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return best_language(wishes)
