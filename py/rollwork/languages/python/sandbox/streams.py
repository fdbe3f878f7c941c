"""Real files behind descriptors 0, 1 and 2, so that every way of reading and writing works."""

import os
import sys
from contextlib import suppress
from os import dup2, fstat  # by name, in case a solution patches `os`
from pathlib import Path

from rollwork.checking.runner import STDERR_ALLOWANCE, STDERR_KEPT


class Streams:
    def __init__(self, folder: Path) -> None:
        names = "stdin", "stdout", "stderr"
        self._files = [os.open(folder / name, os.O_RDWR | os.O_CREAT) for name in names]
        self._originals = [os.dup(descriptor) for descriptor in range(3)]
        if sys.platform == "emscripten":  # whose /dev/stdin does not follow the descriptor
            for name in names:
                Path("/dev", name).unlink()
                Path("/dev", name).symlink_to(folder / name)

    def connect(self, text: str) -> None:
        """Start a run: `text` is its input and nothing has been written."""
        for descriptor, file in enumerate(self._files):
            os.ftruncate(file, 0)
            os.lseek(file, 0, os.SEEK_SET)
            dup2(file, descriptor)
        os.pwrite(0, text.encode(), 0)
        self._writers = [
            open(1, "w", encoding="utf-8", closefd=False),  # noqa: SIM115
            open(2, "w", encoding="utf-8", errors="backslashreplace", closefd=False),  # noqa: SIM115
        ]
        stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
        for name, stream in zip(
            ("stdin", "stdout", "stderr"), (stdin, *self._writers), strict=True
        ):
            vars(sys)[name] = vars(sys)[f"__{name}__"] = stream

    def flush(self) -> None:
        """As Python does on exit. The solution may have closed or replaced any stream."""
        for stream in (sys.stdout, sys.stderr, *self._writers):
            with suppress(Exception):
                stream.flush()

    def discard_unflushed(self) -> None:
        dup2(self._files[0], 1)

    def exceeds(self, most_output: int) -> bool:
        stdout, stderr = self._files[1:]
        return fstat(stdout).st_size > most_output or fstat(stderr).st_size > STDERR_ALLOWANCE

    def disconnect(self, most_output: int) -> tuple[str, str, bool]:
        """End a run, and give what `written` does."""
        for stream in self._writers:
            with suppress(Exception):
                stream.close()
        for descriptor, original in enumerate(self._originals):
            dup2(original, descriptor)
        return written(self._files[1], self._files[2], most_output)

    def close(self) -> None:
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
