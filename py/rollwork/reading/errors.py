"""What reading has to say about an input."""

from typing import NamedTuple

from rollwork.sentences import Sentence

_LONGEST_QUOTE = 24


class InputError(ValueError):
    """Input that has no one clear meaning. `line` and `column` count from 1."""

    def __init__(self, message: Sentence, line: int = 1, column: int = 1) -> None:
        super().__init__(message, line, column)
        self.message = message
        self.line = line
        self.column = column

    def __str__(self) -> str:
        return f"line {self.line}, column {self.column}: {self.message}"


class Note(NamedTuple):
    """A remark on input that was solved all the same."""

    message: Sentence
    line: int
    column: int


def quote(text: str) -> str:
    """A short piece of the input, with whatever a terminal would act on spelled out."""
    piece = text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + "…"
    return '"' + "".join(c if c.isprintable() else f"<U+{ord(c):04X}>" for c in piece) + '"'
