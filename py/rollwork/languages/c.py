"""C. Its working parts are in `native/`, shared with C++."""

from functools import partial

from rollwork.languages.base import Language
from rollwork.languages.native.command import command

LANGUAGE = Language(
    id="c",
    name="C",
    suffixes=(".c",),
    signs=(
        r"^\s*#\s*include\s*[<\"]",
        r"^\s*(?:int|void)\s+main\s*\(",
        r"(?<![.\w])(?:scanf|malloc)\s*\(",
        r"\bint\s*\*\*",
    ),
    command=partial(command, suffix="c"),
)
