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
