"""Which of the user's files a command gets a copy of."""

# These run for each of thousands of files, where `pathlib` is slow.
# ruff: noqa: PTH110, PTH112, PTH113, PTH114, PTH118, PTH120, PTH123

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from rollwork.cli.console import CommandError
from rollwork.languages.catalogue import by_suffix
from rollwork.languages.file_names import is_set_aside
from rollwork.languages.unsupported import unsupported_by_suffix

MOST_BYTES = 500_000_000
MOST_FILES = 20_000
LARGEST_SCRIPT = 200_000

_BUILD_FILES = (
    *("package.json", "Makefile", "makefile", "CMakeLists.txt", "Cargo.toml", "go.mod"),
    *("pyproject.toml", "pom.xml", "build.gradle", "build.gradle.kts"),
)
_UPWARD_PATH = re.compile(r"(?<![\w.])(?:\.\.[/\\])+\.?\w[\w.-]*|(?<=\bcd )\.\.(?:/\.\.)*")


class Originals:
    """The user's folder, and what it uses from outside as far as there is room."""

    def __init__(self, folder: Path, command: Sequence[str], scratch: Path) -> None:
        self.folder, self._scratch = str(folder), str(scratch)
        self.roots: list[str] = []
        """The files and folders that are copied, with all that they hold."""
        self.paths: dict[str, int] = {}
        """All of that, each with its size."""
        if not self._take(self.folder):
            raise CommandError(
                "a command runs in a private copy of this folder, which is too large to copy: it "
                f"has over {MOST_FILES:,} files or {MOST_BYTES // 10**6} MB. Run it from a folder "
                "that holds only what the command needs",
                self.folder,
            )
        for path in dict.fromkeys([*_project_round(folder), *self._used_outside(command)]):
            # Never the whole of the user's home, which holds their keys.
            if path not in self.paths and os.path.exists(path) and not _holds_home(path):
                self._take(path)

    @property
    def size(self) -> int:
        return sum(self.paths.values())

    def _take(self, root: str) -> bool:
        """All of it or, if it does not fit, none."""
        found: dict[str, int] = {}
        size = self.size
        for path, length in self._walk(root):
            found[path] = length
            size += length
            if size > MOST_BYTES or len(self.paths) + len(found) > MOST_FILES:
                return False
        self.roots.append(root)
        self.paths |= found
        return True

    def _walk(self, root: str) -> Iterator[tuple[str, int]]:
        waiting = [root]
        for path in waiting:
            if path == self._scratch or path in self.paths:
                continue
            # What we may not read, the command could not either. Sockets and pipes stay behind.
            with suppress(OSError):
                if os.path.islink(path):
                    yield path, 0
                elif os.path.isfile(path):
                    yield path, os.lstat(path).st_size
                elif os.path.isdir(path):
                    yield path, 0
                    waiting += (entry.path for entry in os.scandir(path))

    def _used_outside(self, command: Sequence[str]) -> Iterator[str]:
        """Where links lead, and what the command and the user's scripts name with `..`."""
        yield from _named_upward(" ".join(command), self.folder)
        for path, size in self.paths.items():
            if os.path.islink(path):
                # An installed program, such as a virtual environment's Python, must stay in place.
                if not (os.path.isfile(path) and os.access(path, os.X_OK)):
                    yield os.path.realpath(path)
            elif size <= LARGEST_SCRIPT and self._may_be_run(path):
                with suppress(OSError), open(path, "rb") as file:
                    text = file.read().decode(errors="replace")
                    yield from _named_upward(text, self.folder, os.path.dirname(path))

    def _may_be_run(self, path: str) -> bool:
        *folders, name = path[len(self.folder) + 1 :].split(os.sep)  # noqa: PTH206
        is_code = name.endswith(".sh") or by_suffix(name) or unsupported_by_suffix(name)
        return not folders or (bool(is_code) and not any(map(is_set_aside, folders)))


def _named_upward(text: str, *starts: str) -> Iterator[str]:
    for upward in _UPWARD_PATH.findall(text) if ".." in text else ():
        yield from (os.path.realpath(os.path.join(start, upward)) for start in starts)


def _project_round(folder: Path) -> list[str]:
    """Run from a subfolder, a build tool looks upward for its project, and writes there."""
    for each in folder, *folder.parents:
        if any(os.path.isfile(each / name) for name in _BUILD_FILES):
            return [str(each)]
    return []


def _holds_home(path: str) -> bool:
    return Path(os.path.realpath(os.path.expanduser("~"))).is_relative_to(path)  # noqa: PTH111
