"""Real files behind descriptors 0, 1 and 2, so that every way of reading and writing works."""

import os
import sys
from contextlib import suppress
from io import TextIOWrapper
from os import dup2, fstat  # by name, in case a solution patches `os`

from rollwork.checking.runner import STDERR_ALLOWANCE, STDERR_KEPT

_NAMES = "stdin", "stdout", "stderr"


class Streams:
    def __init__(self, folder: str) -> None:
        self._files = [os.open(f"{folder}/{name}", os.O_RDWR | os.O_CREAT) for name in _NAMES]
        self._originals = [os.dup(descriptor) for descriptor in range(3)]
        self._streams: list[TextIOWrapper] = []
        self._as_opened: object = None
        if sys.platform == "emscripten":  # whose /dev/stdin does not follow the descriptor
            for name in _NAMES:
                os.unlink(f"/dev/{name}")  # noqa: PTH108
                os.symlink(f"{folder}/{name}", f"/dev/{name}")  # noqa: PTH211

    def connect(self, text: str) -> None:
        """Start a run: `text` is its input and nothing has been written."""
        # Opening streams takes longer than a small test, so those that were only used serve again.
        is_reusable = self._streams and self._settings() == self._as_opened
        for descriptor, file in enumerate(self._files):
            os.ftruncate(file, 0)
            os.lseek(file, 0, os.SEEK_SET)
            dup2(file, descriptor)
        if is_reusable:
            self._streams[0].read()  # what is left of the last input in its buffers
        else:
            self._open()
        os.pwrite(0, text.encode(), 0)
        sys.stdin, sys.stdout, sys.stderr = self._streams
        vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout, __stderr__=sys.stderr)

    def _open(self) -> None:
        self._streams = [
            open(0, encoding="utf-8", closefd=False),  # noqa: SIM115
            open(1, "w", encoding="utf-8", closefd=False),  # noqa: SIM115
            open(2, "w", encoding="utf-8", errors="backslashreplace", closefd=False),  # noqa: SIM115
        ]
        self._as_opened = self._settings()

    def _settings(self) -> object:
        try:
            return [(s.closed, s.encoding, s.errors, len(vars(s))) for s in self._streams]
        except ValueError:  # One was detached from its buffer.
            return None

    def flush(self) -> None:
        """As Python does on exit. The solution may have closed or replaced any stream."""
        for stream in (sys.stdout, sys.stderr, *self._streams[1:]):
            try:  # noqa: SIM105 (`suppress` takes longer than the flush)
                stream.flush()
            except Exception:
                pass

    def discard_unflushed(self) -> None:
        dup2(self._files[0], 1)

    def exceeds(self, most_output: int) -> bool:
        stdout, stderr = self._files[1:]
        return fstat(stdout).st_size > most_output or fstat(stderr).st_size > STDERR_ALLOWANCE

    def disconnect(self, most_output: int) -> tuple[str, str, bool]:
        """End a run, and give what `written` does."""
        try:
            self._streams[1].flush()
            self._streams[2].flush()
        except (OSError, ValueError):
            self._close_streams()
        return written(self._files[1], self._files[2], most_output)

    def _close_streams(self) -> None:
        """What they still hold must not come out in a later run."""
        for stream in self._streams:
            with suppress(Exception):
                stream.close()
        self._streams = []

    def close(self) -> None:
        self._close_streams()
        for descriptor, original in enumerate(self._originals):
            dup2(original, descriptor)
        for descriptor in (*self._files, *self._originals):
            os.close(descriptor)


def written(stdout: int, stderr: int, most_output: int) -> tuple[str, str, bool]:
    """The output, the end of what went to stderr, and whether either was more than is allowed."""
    printed, noise = fstat(stdout).st_size, fstat(stderr).st_size
    return (
        text_in(stdout, 0, min(printed, most_output)),
        text_in(stderr, max(0, noise - STDERR_KEPT), noise),
        printed > most_output or noise > STDERR_ALLOWANCE,
    )


def text_in(file: int, start: int, end: int) -> str:
    return os.pread(file, end - start, start).decode(errors="replace") if end else ""
