"""Java. One harness serves the page, the command line and `Check.java`."""

from functools import partial

from rollwork.checking.runner import Runner
from rollwork.languages.base import Computer, Language, Runtime, Solution
from rollwork.languages.java.recorder import rewrite
from rollwork.languages.java.tools import as_tool
from rollwork.languages.recording.recorder import rewriting_recorder
from rollwork.languages.workers import Browser


def _command(solution: Solution, host: Computer) -> Runner:
    from rollwork.languages.java.command import JvmRunner

    return JvmRunner(solution, host)


def _page(browser: Browser) -> Runtime:
    from rollwork.languages.java.page import JavaRuntime

    return JavaRuntime(browser)


LANGUAGE = Language(
    "java",
    "Java",
    (".java",),
    (
        r"^\s*import\s+(?:static\s+)?javax?\.",
        r"^\s*package\s+[\w.]+;",
        r"\b(?:public|private)\s+(?:static|final|class|void|int|boolean)\b",
        r"\bString\s*(?:\[\]|\.\.\.)|\bString\s+\w+\s*(?:\[\]|=)",
        r"\bSystem\.(?:out|in|err)\b",
        r"\b(?:int|boolean|char|long)\s*\[\]",
        r"\bnew\s+(?:Scanner|BufferedReader|StringTokenizer|StringBuilder|ArrayList|LinkedList)\b",
        r"\.next(?:Int|Line|Token)\(\)|\bInteger\.\w|<Integer\b",
    ),
    _command,
    as_tool,
    page=_page,
    recorder=partial(rewriting_recorder, "java", rewrite),
)
