"""Python solutions."""

from rollwork.languages.base import Language
from rollwork.languages.python.command import prepare
from rollwork.languages.python.page import PythonRuntime
from rollwork.languages.python.recorder import recorder_for
from rollwork.languages.python.tools import as_tool

LANGUAGE = Language(
    id="python",
    name="Python",
    suffixes=(".py",),
    signs=(
        r"^[ \t]*def \w+\(",
        r"^(?:from [\w.]+ import |import \w+(?:(?:, ?| as )\w+)*[ \t\r]*$)",
        r"^[ \t]*(?:if|elif|while|class) [^;{\n]*:[ \t\r]*$",
        r"\bfor \w+(?:, ?\w+)* in ",
        r"\bmap\(int, ?|\bint\(input\(|\braw_input\(|\bsys\.stdin\b",
        r"^print[( ].*[^;\s][ \t\r]*$",
    ),
    command=prepare,
    as_tool=as_tool,
    tools_take_files=True,
    page=PythonRuntime,
    warms_up=True,
    recorder=recorder_for,
)
