"""What a language offers both hosts, and what it may ask of the computer on the command line."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

from rollwork.checking.recording import Recorder
from rollwork.checking.runner import Outcome, Runner
from rollwork.languages.workers import Browser, Progress
from rollwork.problems.judges import Judge

if TYPE_CHECKING:
    from subprocess import Popen

LanguageId = Literal["python", "c", "cpp", "java", "javascript"]
SyntaxRow = tuple[str, str, int, int, int]
"""A node's kind, what its parent calls it, where it starts and ends, and how deep it lies."""


class Posed(Protocol):
    """A problem, built in or from files, as far as running a program for it needs."""

    @property
    def id(self) -> str: ...

    @property
    def judge(self) -> Judge: ...


class Solution(NamedTuple):
    problem: Posed
    source: str
    file_name: str
    """What messages call it."""
    folder: str = "."
    """On the command line, where the files are that it includes or imports."""
    headers: Mapping[str, str] = {}
    """Files that C and C++ may include, by name."""
    prelude: str = ""
    """C that goes before the source."""
    is_light: bool = False
    """Whether it is one of a problem's tools, which is to be compiled quickly and not watched."""


class CompileError(Exception):
    """The outcome has the compiler's message, its first line and any notes."""

    def __init__(self, outcome: Outcome) -> None:
        super().__init__(outcome.stderr)
        self.outcome = outcome._replace(failure="compile-error")


class Computer(Protocol):
    """The user's own machine, as the command line offers it to one check."""

    folder: Path
    """Scratch space, which lasts as long as the check."""
    cores: int

    def find(self, *programs: str, setting: str = "") -> list[str]:
        """The command in the environment variable `setting`, or else the first on PATH."""

    def compile(self, command: Sequence[str]) -> tuple[bool, str]:
        """Whether it succeeded, and what it said."""

    def start(self, command: Sequence[str], *, limits_memory: bool = True) -> "Popen[bytes]":
        """A process for many tests, with three pipes, a large stack and a clean folder of its own.
        It lives until it is stopped or the check ends."""

    def stop(self, process: "Popen[bytes]") -> None:
        """End a process that `start` gave, and all that it has started."""

    def process_for_each(
        self,
        command: Sequence[str],
        *,
        limits_memory: bool = True,
        explain: Callable[[Outcome], Outcome] = lambda outcome: outcome,
    ) -> Runner:
        """Each test gets a process, a clean folder, a large stack and the judge's output variable.
        `explain` adds what the language can read from a run: its line, its kind and notes."""


class Runtime(Protocol):
    """A language in the page. The page stops a check by cancelling its task. That must end any
    worker that is busy, and leave the runtime fit for the next check."""

    async def start(self, progress: Progress) -> None:
        """Download and warm up, unless that is done. After a failure it may be tried again."""

    async def load(self, solution: Solution) -> Runner:
        """It may raise `CompileError`."""


class Workshop(Protocol):
    """What both hosts can do with a source, for code that serves both."""

    async def load(self, language: LanguageId, solution: Solution, role: str = "") -> Runner:
        """A runner lasts until another is loaded in its language and role, so programs that must
        run side by side take different roles. It may raise `CompileError`."""

    async def parse(self, language: LanguageId, source: str) -> Sequence[SyntaxRow]:
        """tree-sitter's nodes that have a name or a field, each before those inside it. There
        are none if the parser could not be fetched."""


class Language(NamedTuple):
    id: LanguageId
    name: str
    suffixes: tuple[str, ...]
    """The usual one first."""
    signs: tuple[str, ...]
    """Patterns that its code shows and other languages' does not."""
    command: Callable[[Solution, Computer], Runner]
    """Prepares a solution for the command line. It may raise `CompileError`."""
    as_tool: Callable[[Solution], Solution]
    """Makes a generator or a checker take the requests that `tools` describes."""
    page: Callable[[Browser], Runtime]
    """Makes a runtime in the page. Each holds one solution at a time."""
    tools_take_files: bool = False
    warms_up: bool = False
    """Whether its runtime needs no large download, and so is started before it is asked for."""
    recorder: Callable[[Solution, Runner, Workshop], Awaitable[Recorder | None]] | None = None
    """Given the solution's runner, in either host. None if this solution cannot be recorded."""
