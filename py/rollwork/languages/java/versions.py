"""Telling when code that was refused is written in the short forms of JDK 25."""

import re
from typing import NamedTuple

from rollwork.languages.scanning import code_only, line_at
from rollwork.sentences import Sentence, tr

_CONSOLE = re.compile(r"(?<![.\w])IO\s*\.\s*(?:readln|println|print)\b")
_MODULE = re.compile(r"\bimport\s+module\s+[\w.]+\s*;")
_MAIN = re.compile(r"((?:\b(?:public|protected|static|final)\s+)*)\bvoid\s+main\s*\(([^)]*)\)")


class Newer(NamedTuple):
    line: int
    note: Sentence


def newer_java(source: str) -> Newer | None:
    code = code_only(source)
    mains = list(_MAIN.finditer(code))
    if mains and not any(_is_classic(main) for main in mains):
        line = line_at(code, mains[0].start())
        note = tr(
            "The `main` at line {line} needs JDK 25, which your judge may not have. "
            "Write `public static void main(String[] args)`, inside a class.",
            line=line,
        )
        return Newer(line, note)
    if (found := _CONSOLE.search(code)) and not re.search(r"\b(?:class|interface)\s+IO\b", code):
        line = line_at(code, found.start())
        note = tr(
            "`IO` at line {line} needs JDK 25, which your judge may not have. "
            "Read with `Scanner` or `BufferedReader`, and print with `System.out`.",
            line=line,
        )
        return Newer(line, note)
    if found := _MODULE.search(code):
        line = line_at(code, found.start())
        note = tr(
            "`import module` at line {line} needs JDK 25, which your judge may not have. "
            "Import packages instead, such as `java.util.*`.",
            line=line,
        )
        return Newer(line, note)
    return None


def _is_classic(main: re.Match[str]) -> bool:
    """With no brace before it at all, it is in no class."""
    return "static" in main[1] and bool(main[2].strip()) and "{" in main.string[: main.start()]
