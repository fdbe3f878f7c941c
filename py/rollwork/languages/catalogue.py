"""The languages, and telling which one some code is in."""

import re
from pathlib import PurePath

from rollwork.languages import java, javascript, native, python
from rollwork.languages.base import Language, LanguageId

_ALL = python.LANGUAGE, native.C, native.CPP, java.LANGUAGE, javascript.LANGUAGE

LANGUAGES: dict[LanguageId, Language] = {language.id: language for language in _ALL}

_LOOKED_AT = 20_000


def by_suffix(file_name: str) -> Language | None:
    suffix = PurePath(file_name).suffix.lower()
    return next((each for each in LANGUAGES.values() if suffix in each.suffixes), None)


def recognise(source: str, file_name: str = "") -> Language | None:
    """The language of a file's suffix, or else the one whose signs show most. None if unsure."""
    if language := by_suffix(file_name):
        return language
    code = source[:_LOOKED_AT]
    shown = {
        each.id: sum(re.search(sign, code, re.M) is not None for sign in each.signs)
        for each in LANGUAGES.values()
    }
    if shown["cpp"]:  # C++ shows all the signs of C too
        shown["cpp"] += shown.pop("c")
    leaders = [each for each, signs in shown.items() if signs == max(shown.values()) > 0]
    return LANGUAGES[leaders[0]] if len(leaders) == 1 else None
