"""From a source file to the command that runs it."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from rollwork.checking.runner import Outcome
from rollwork.cli.console import CommandError
from rollwork.languages.base import CompileError
from rollwork.languages.foreign import ONLY_PYTHON_CLASSES
from rollwork.problems.judges import Judge
from rollwork.reading.decoding import decode_code

_COMPILE_SECONDS = 120
_ON_A_JUDGE = "-DONLINE_JUDGE=1"
"""Solutions often read a local file unless this is defined."""


def _refusal(message: str) -> CompileError:
    return CompileError(Outcome("", message))


def command_for(source: Path, judge: Judge, folder: Path) -> list[str]:
    """Compile into `folder` if the language needs it."""
    text = source.read_bytes()
    if b"\0" in text:  # UTF-16, as PowerShell saves it, which no compiler reads
        text = decode_code(text).encode()
        source = folder / source.name
        source.write_bytes(text)
    suffix = source.suffix.lower()
    if judge.method and not re.search(rb"\bmain\s*\(", text):
        raise _refusal(ONLY_PYTHON_CLASSES + "\n")
    if suffix == ".c":
        return _native(source, folder, "CC", ("gcc", "clang", "cc"), "-lm")
    if suffix in (".cpp", ".cc", ".cxx"):
        return _native(source, folder, "CXX", ("g++", "clang++", "c++"), "-std=gnu++17")
    if suffix == ".java":
        return _java(text, folder)
    raise CommandError(
        "expected a .py, .c, .cpp or .java file; for anything else give its command after --",
        str(source),
    )


def _native(
    source: Path, folder: Path, variable: str, compilers: tuple[str, ...], flag: str
) -> list[str]:
    chosen = shlex.split(os.environ.get(variable, ""), posix=sys.platform != "win32")
    program = str(folder / ("solution.exe" if sys.platform == "win32" else "solution"))
    compiler = chosen or [_find(*compilers)]
    _compile([*compiler, "-O2", _ON_A_JUDGE, str(source.resolve()), "-o", program, flag])
    return [program]


def _java(text: bytes, folder: Path) -> list[str]:
    """Judges ignore the file's name, so it is compiled under the name of its public class."""
    code = re.sub(r"//.*|/\*[\s\S]*?\*/", "", text.decode(errors="replace"))
    public = re.search(r"\bpublic\s+(?:final\s+)?class\s+(\w+)", code)
    copy = folder / f"{public[1] if public else 'Main'}.java"
    copy.write_bytes(text.removeprefix(b"\xef\xbb\xbf"))
    classes = folder / "classes"
    _compile([_find("javac"), "-encoding", "UTF-8", "-d", str(classes), str(copy)])
    mains = [
        ".".join(path.relative_to(classes).with_suffix("").parts)
        for path in sorted(classes.rglob("*.class"), key=lambda path: path.stem != copy.stem)
        if b"\x00\x04main" in path.read_bytes()  # the method's name, in the constant pool
    ]
    if not mains:
        raise _refusal("No class has a main method.\n")
    flags = "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Xss64m", "-Xmx1g", _ON_A_JUDGE
    return [_find("java"), *flags, "-cp", str(classes), mains[0]]


def _find(*names: str) -> str:
    for name in names:
        if path := shutil.which(name):
            return path
    raise CommandError(f"cannot find {' or '.join(names)}; install it, or give a command after --")


def _compile(command: list[str]) -> None:
    try:
        result = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_COMPILE_SECONDS
        )
    except subprocess.TimeoutExpired:
        raise _refusal(f"The compiler took more than {_COMPILE_SECONDS} s.\n") from None
    if result.returncode:
        raise _refusal((result.stdout + result.stderr).decode(errors="replace"))
