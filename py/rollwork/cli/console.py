"""Reading the input and writing results, the same way for every command."""

import os
import sys
from pathlib import Path

from rollwork.problems.detection import UndetectedError, read
from rollwork.problems.document import AnyDocument
from rollwork.problems.problem import AnyProblem
from rollwork.reading.decoding import decode_with_doubt
from rollwork.reading.errors import InputError
from rollwork.reading.source import MAX_BYTES


class CommandError(Exception):
    """Bad input or usage. The message is the whole of what the user is told."""

    def __init__(self, message: str, where: str = "rollwork") -> None:
        super().__init__(f"{where}: {message}")


def name_of_input(file: str) -> str:
    return "<stdin>" if file == "-" else file


def read_text(file: str) -> str:
    """A file or standard input."""
    name = name_of_input(file)
    try:
        text, doubt = decode_with_doubt(_read_bytes(file))
    except ModuleNotFoundError as error:
        raise CommandError(f"{error.name} is missing; install it with pip") from None
    except InputError as error:
        raise CommandError(error.message, f"{name}:{error.line}:{error.column}") from None
    if doubt:
        print(f"{name}:1:1: note: {doubt}", file=sys.stderr)
    return text


def read_document(file: str, problem: AnyProblem | None, advice: str = "") -> AnyDocument:
    """Read a file or standard input, and print the notes on it. `advice` follows an error."""
    name = name_of_input(file)
    try:
        document = read(read_text(file), problem)
    except InputError as error:
        message = error.message + advice
        if isinstance(error, UndetectedError) and len(error.suspects) == 1:
            message += f" (read as {error.suspects[0].id})"
        elif isinstance(error, UndetectedError) and error.suspects:
            message += " with --problem"
        raise CommandError(message, f"{name}:{error.line}:{error.column}") from None
    for note in document.notes:
        print(f"{name}:{note.line}:{note.column}: note: {note.message}", file=sys.stderr)
    return document


def _read_bytes(file: str) -> bytes:
    if file == "-":
        if sys.stdin is None:
            raise CommandError("standard input is closed; expected it or a file")
        if sys.stdin.isatty():
            end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
            print(f"Paste the input, then press {end}.", file=sys.stderr)
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    with Path(file).open("rb") as stream:
        return stream.read(MAX_BYTES + 1)


def write_exactly(text: str) -> None:
    """Byte for byte when piped. On a terminal the prompt gets a line of its own."""
    if sys.stdout.isatty() and text and not text.endswith("\n"):
        text += "\n"
    try:
        sys.stdout.buffer.write(text.encode(errors="replace"))
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        # Whoever read our output has seen enough. Keep Python's last flush quiet too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def say(text: str) -> None:
    write_exactly(text + "\n")
