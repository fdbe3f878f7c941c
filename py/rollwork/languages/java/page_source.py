"""A solution's source made fit for the page's javac, which knows only ASCII names and `java.base`.

Every line keeps its number.
"""

import re
from collections.abc import Callable

from rollwork.languages.scanning import code_only

_LETTER_OUTSIDE_ASCII = re.compile(r"[^\W\x00-\x7f]")
_RESPELT = re.compile(r"_u(0[0-9A-F]{5})")
_MISSING = (
    r"(?:java\.(?:applet|awt|beans|rmi|sql|lang\.(?:constant|instrument|management|module|runtime)"
    r"|net\.(?:http|spi)|nio\.\w+\.spi|security\.\w+|text\.spi|util\.(?:concurrent\.locks|logging"
    r"|prefs|spi))|javax|jdk|com\.sun|sun|org\.(?:ietf|w3c|xml))\b"
)
"""The packages of a JDK that the page's javac lacks, in whole or in part."""
_IMPORT = re.compile(rf"\bimport\s+(?:static\s+)?{_MISSING}[\w.]*?\.(\w+|\*)\s*;")
_IS_THERE = re.compile(r"import\s+java\.awt\.(?:\*|Point|List)\s*;")
_NOT_FOUND = re.compile(rf"package {_MISSING}")
_PUBLIC_TYPE = re.compile(r"\bpublic\s+(?:\w+\s+)*?(?:class|enum|interface|record)\s+([\w$]+)")


def files_of(source: str) -> dict[str, str]:
    """The one file, under the name that its public class demands."""
    source = _in_code(_IMPORT, source, _unless_unused)
    source = _in_code(_LETTER_OUTSIDE_ASCII, source, lambda letter: f"_u{ord(letter[0]):06X}")
    code = code_only(source)
    outermost = (
        found[1]
        for found in _PUBLIC_TYPE.finditer(code)
        if code.count("{", 0, found.start()) == code.count("}", 0, found.start())
    )
    return {f"{next(outermost, 'Main')}.java": source}


def as_written(text: str) -> str:
    """With the solution's names as its author spells them."""
    return _RESPELT.sub(lambda found: chr(int(found[1], 16)), text)


def may_need_more(source: str, errors: str) -> bool:
    """Whether what javac could not find may be in a whole JDK."""
    takes_all = any(found[1] == "*" for found in _IMPORT.finditer(code_only(source)))
    return bool(_NOT_FOUND.search(errors) or (takes_all and re.search(r"symbol: +class", errors)))


def _unless_unused(statement: re.Match[str]) -> str:
    """An IDE adds imports such as `javax.swing.*` on a slip of the finger, and they stay."""
    name, rest = statement[1], _IMPORT.sub("", statement.string)
    is_used = name != "*" and re.search(rf"(?<![.\w]){name}\b", rest)
    if is_used or _IS_THERE.match(statement[0]):
        return statement[0]
    return "\n" * statement[0].count("\n")


def _in_code(pattern: re.Pattern[str], source: str, change: Callable[[re.Match[str]], str]) -> str:
    """`pattern.sub`, but not in comments and strings."""
    pieces, done = [], 0
    for found in pattern.finditer(code_only(source)):
        pieces += [source[done : found.start()], change(found)]
        done = found.end()
    return "".join([*pieces, source[done:]])
