"""The harness's sources, and a solution's source made fit to share a JVM with other tests."""

import re
from pathlib import Path

from rollwork.problems.judges import Judge

CORE_CLASSES = "RollworkEntry", "RollworkLoader", "RollworkRun"
"""What runs a test on any JVM."""
SHARED_CLASSES = "RollworkCompiler", "RollworkProgram", "RollworkThreads", *CORE_CLASSES
"""What the command line and `Check.java` share."""
SLOWDOWN = 2.0

_STAND_INS = "rollwork.StandIns"
_STRING = r'"(?:\\.|[^"\\\n])*"'
_SYSTEM = r"\b(?:java\.lang\.)?System\s*\.\s*"
_EXIT = re.compile(rf"{_SYSTEM}exit\b|\bRuntime\.getRuntime\(\)\.(?:exit|halt)\b")
_ALL_OF_SYSTEM = re.compile(rf"\bimport\s+static\s+{_SYSTEM}\*\s*;")
_FILE_NAME = re.compile(
    r"(\bnew\s+(?:java\.io\.)?"
    r"(?:File(?:Reader|Writer|InputStream|OutputStream)?|RandomAccessFile|PrintWriter|PrintStream)"
    r"|\bPaths\.get|\bPath\.of)"
    rf"(\s*\(\s*)(?!new\b|\s)((?:{_STRING}|[^(),\"\n]|\((?:{_STRING}|[^()\"\n])*\))+)(?=[,)])"
)
_PACKAGE = re.compile(r"(?:(?:\s|//.*+|(?>/\*[\s\S]*?\*/))*+package\s[^;]*;)?")
_IN_SCOPE = "java.util", "java.util.function", "java.util.stream", "java.math", "java.io"


def java_source(class_name: str) -> str:
    return Path(__file__).with_name(f"{class_name}.java").read_text(encoding="utf-8")


def adapted(source: str, judge: Judge) -> str:
    """The source with `StandIns` for exiting and for files. Every line keeps its number."""
    source = source.removeprefix("\ufeff")
    source = _EXIT.sub(lambda found: f"{_STAND_INS}.exit" + "\n" * found[0].count("\n"), source)
    source = _ALL_OF_SYSTEM.sub(rf"\g<0> import static {_STAND_INS}.exit;", source)
    source = _FILE_NAME.sub(rf"\1\2{_STAND_INS}.path(\3)", source)
    if judge.output_variable:
        variable = rf'(?:{_SYSTEM}|\b)getenv\( *"{judge.output_variable}" *\)'
        source = re.sub(variable, f'{_STAND_INS}.path("judged-output")', source)
    if judge.method:
        source = source.replace("javafx.util.", f"{_STAND_INS}.")
        imports = "".join(f"import {name}.*;" for name in (*_IN_SCOPE, _STAND_INS))
        source = _PACKAGE.sub(lambda package: package[0] + imports, source, count=1)
    return source
