"""The Python side of the page's worker. Values and answers are JSON."""

import signal
from collections.abc import Callable
from contextlib import ExitStack
from json import dumps, loads

from rollwork.languages.python.sandbox.facts import Program, Run, Sandbox
from rollwork.languages.python.sandbox.in_process import TICK, InProcess
from rollwork.languages.python.sandbox.requests import REQUESTS
from rollwork.languages.python.sandbox.stopping import stoppable


class Service:
    tick = TICK
    _sandbox: Sandbox

    def __init__(self, send_part: Callable[[str], None]) -> None:
        self._send_part = send_part
        self._loaded = ExitStack()
        signal.signal(TICK, signal.SIG_IGN)

    def answer(self, request: str, text: str) -> str:
        value = loads(text)
        if request == "load":
            return dumps(self._load(Program(*value)))
        return dumps(REQUESTS[request](self._sandbox, value, lambda p: self._send_part(dumps(p))))

    def _load(self, program: Program) -> Run | None:
        """Gives the syntax error, if there is one."""
        self._loaded.close()
        code = stoppable(program)
        if isinstance(code, Run):
            return code
        self._sandbox = self._loaded.enter_context(InProcess(program, code).opened())
        return None
