"""C++. Its working parts are in `native/`, shared with C."""

from functools import partial

from rollwork.languages.base import Language
from rollwork.languages.native.command import command

LANGUAGE = Language(
    id="cpp",
    name="C++",
    suffixes=(".cpp", ".cc", ".cxx", ".c++"),
    signs=(
        r"^\s*#\s*include\s*<(?:\w+|bits/.*|iostream\.h)>",
        r"\bstd::|\busing\s+namespace\b",
        r"^\s*(?:public|private)\s*:",
        r"\b(?:vector|queue|pair)\s*<",
        r"\bcin\s*>>|\bcout\s*<<",
    ),
    command=partial(command, suffix="cpp"),
)
