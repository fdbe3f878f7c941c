"""A run in a process that ends with it. That spares undoing anything."""

import atexit
import builtins
import gc
import sys
from contextlib import suppress
from json import dumps, loads
from os import _exit
from types import CodeType

from rollwork.languages.python.sandbox.crashes import compiled, ended_by
from rollwork.languages.python.sandbox.execution import Execution
from rollwork.languages.python.sandbox.facts import FACTS_MARK, Observer, Program, Run
from rollwork.languages.python.sandbox.linux import pretend_linux

_OUR_FRAMES = 20
"""They lie under the solution's, and are not to count against its recursion limit."""


def load(path: str) -> tuple[Program, CodeType]:
    with open(path, "rb") as file:  # noqa: PTH123 (pathlib would be more to import and to fork)
        program = Program(*loads(file.read()))
    code = compiled(program)
    assert isinstance(code, CodeType)
    sys.argv = [program.file_name]
    pretend_linux(program.source)
    get_depth, set_depth = sys.getrecursionlimit, sys.setrecursionlimit
    set_depth(get_depth() + _OUR_FRAMES)
    vars(sys).update(
        getrecursionlimit=lambda: get_depth() - _OUR_FRAMES,
        setrecursionlimit=lambda limit: set_depth(min(limit + _OUR_FRAMES, 2**31 - 1)),
    )
    # With all older objects frozen, collecting afterwards visits only the solution's own.
    gc.freeze()
    return program, code


def run_to_exit(program: Program, code: CodeType, given: str, observer: Observer | None) -> Run:
    """Run, and do those parts of Python's slow exit that a solution can rely on."""
    errors: list[BaseException] = []
    names, anything = vars(builtins), BaseException
    clean, streams = names.copy(), (sys.stdout, sys.stderr)
    if threading := sys.modules.get("threading"):
        vars(threading)["excepthook"] = lambda raised: errors.append(raised.exc_value)
    execution = Execution(program, code, observer)
    try:
        execution()
    except anything as error:
        errors.append(error)
    names.update(clean)
    if threading := sys.modules.get("threading"):
        threading._shutdown()
    atexit._run_exitfuncs()
    run = ended_by(errors[0] if errors else None, program, given)
    for stream in (sys.stdout, sys.stderr, *streams):
        with suppress(Exception):
            stream.flush()
    errors.clear()
    execution.free()
    return run._replace(observed=execution.observed) if observer else run


def main(path: str) -> None:
    """Where there is no `fork`: one run, with the facts of a crash at the end of stderr."""
    program, code = load(path)
    given = sys.stdin.buffer.read().decode()
    sys.stdin.buffer.seek(0)
    if "threading" in program.source:
        __import__("threading")
    run = run_to_exit(program, code, given, None)
    if run.failure:
        with open(2, "wb") as stderr:
            stderr.write(f"{run.stderr}{FACTS_MARK}{dumps(run._replace(stderr=''))}\n".encode())
    _exit(run.failure is not None)
