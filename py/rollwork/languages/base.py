"""What a language offers the page and the command line, and what it may ask of this machine."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

from rollwork.checking.runner import Outcome, Runner
from rollwork.problems.problem import AnyProblem

if TYPE_CHECKING:
    from subprocess import Popen

LanguageId = Literal["python", "c", "cpp", "java", "javascript"]


class Solution(NamedTuple):
    problem: AnyProblem
    source: str
    file_name: str
    """What messages call it."""
    folder: str = "."
    """On the command line, where the files are that it includes or imports."""


class CompileError(Exception):
    """The outcome has the compiler's message, its first line and any notes."""

    def __init__(self, outcome: Outcome) -> None:
        super().__init__(outcome.stderr)
        self.outcome = outcome._replace(failure="compile-error")


class Host(Protocol):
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


class Language(NamedTuple):
    id: LanguageId
    name: str
    suffixes: tuple[str, ...]
    """The usual one first."""
    signs: tuple[str, ...]
    """Patterns that its code shows and other languages' does not."""
    command: Callable[[Solution, Host], Runner]
    """Prepares a solution for the command line. It may raise `CompileError`."""
