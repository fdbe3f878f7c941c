"""A Python solution's errors, told with its own lines only."""

import re
import traceback
import warnings
from types import CodeType, FrameType

from rollwork.languages.python.sandbox.facts import Program, Run

_MOST_FRAMES = 6
_READS = re.compile(r"\bstdin\b|(?:\b|_)(?:input|read(?:lines?)?)(?:_\w+)?\s*\(")
_NOT_A_NUMBER = re.compile(r"(?:invalid literal for int|could not convert string).*?: b?'(.*)'")


def compiled(program: Program) -> CodeType | Run:
    """The code, or the syntax error."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return compile(program.source, program.file_name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        message = "".join(traceback.format_exception_only(error))
        line = error.lineno if isinstance(error, SyntaxError) else None
        return Run("", message, "compile-error", type(error).__name__, line)


def ended_by(error: BaseException | None, program: Program, given: str) -> Run:
    """What is known of a run on the input `given` from what it raised."""
    if error is None or (isinstance(error, SystemExit) and error.code in (None, 0)):
        return Run()
    lines = program.source.split("\n")
    calls = [
        (number, frame.f_code.co_name)
        for frame, number in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == program.file_name and 0 < (number or 0) <= len(lines)
    ]
    line = calls[-1][0] if calls else None
    crash = Run(failure="runtime-error", error=type(error).__name__, line=line)
    if isinstance(error, SystemExit):
        said = "" if isinstance(error.code, int) else f"{error.code}\n"
        status = 1 if said else error.code
        return crash._replace(stderr=f"{said}The program exited with status {status}.\n")
    text = "Traceback (most recent call last):\n" if calls else ""
    for number, function in list(dict.fromkeys(reversed(calls)))[:_MOST_FRAMES][::-1]:
        text += f'  File "{program.file_name}", line {number}, in {function}\n'
        text += f"    {lines[number - 1].strip()}\n"
    # Without a limit, the calls of any earlier exception would be looked up, however many they are.
    summary = traceback.TracebackException(type(error), error, None, limit=0)
    return crash._replace(
        stderr=text + "".join(summary.format_exception_only())[:1000],
        failed_reading=not program.method
        and _is_misreading(error, lines[line - 1] if line else "", given),
        missing=_missing(error),
    )


def line_at(frame: FrameType | None, file_name: str) -> int | None:
    """The line of the solution that is running, or that called what is running."""
    while frame and frame.f_code.co_filename != file_name:
        frame = frame.f_back
    if frame is None:
        return None
    # The jump that closes a loop may have no line of its own.
    passed = [line for start, _, line in frame.f_code.co_lines() if line and start <= frame.f_lasti]
    return passed[-1] if passed else frame.f_code.co_firstlineno


def _is_misreading(error: BaseException, code: str, given: str) -> bool:
    """Whether it ran out of input, or could not parse a piece of it. In doubt, no."""
    if not isinstance(error, ValueError):
        return isinstance(error, EOFError)
    reads = bool(_READS.search(code))
    if literal := _NOT_A_NUMBER.match(str(error)):
        piece = literal[1].replace("\\n", "\n")
        return piece in given and (reads or bool(piece.strip()))
    return reads and "values to unpack" in str(error)


def _missing(error: BaseException) -> str:
    if isinstance(error, FileNotFoundError):
        return str(error.filename or "")
    if isinstance(error, NameError | AttributeError | ImportError):
        return str(error.name or "")
    return ""
