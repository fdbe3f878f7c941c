"""C and C++, which share their working parts."""

from functools import partial

from rollwork.languages.base import Language
from rollwork.languages.native.command import command
from rollwork.languages.native.page import NativeRuntime
from rollwork.languages.native.recorder import rewrite
from rollwork.languages.native.tools import as_tool
from rollwork.languages.recording.recorder import rewriting_recorder

C = Language(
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
    as_tool=as_tool,
    tools_take_files=True,
    page=partial(NativeRuntime, suffix="c"),
    recorder=partial(rewriting_recorder, "c", partial(rewrite, "c")),
)

CPP = Language(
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
    as_tool=as_tool,
    tools_take_files=True,
    page=partial(NativeRuntime, suffix="cpp"),
    recorder=partial(rewriting_recorder, "cpp", partial(rewrite, "cpp")),
)
