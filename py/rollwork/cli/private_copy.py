"""A copy of the user's folder for one test at a time, which is put back as it was after each.

It lies under `top` at its own full path: /home/me/work is copied to TOP/home/me/work. The folders
above it hold links to all that is not copied, so a path with `..` leads where it did.
"""

# These run for each of thousands of files, where `pathlib` is slow.
# ruff: noqa: PTH101, PTH103, PTH108, PTH110, PTH112, PTH114, PTH115, PTH118, PTH120, PTH208, PTH211

import os
import re
import shutil
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from rollwork.cli.originals import LARGEST_SCRIPT, Originals
from rollwork.languages.catalogue import by_suffix
from rollwork.languages.file_names import is_set_aside

_START_OF_PATH = r"(?:(?<![\w./])|(?<=://)|(?<=(?<![\w/])-\w))"
"""Not the middle of a longer path, but after `file://` or an option such as `-I`."""
_UP_TO_A_QUOTE = r"""(?=([^"'`\n]*))"""

Stamps = dict[str, object]
"""For each path in the copy, a value that changes whenever what is there does."""


class PrivateCopy:
    def __init__(self, originals: Originals, top: Path) -> None:
        self._originals, self._top = originals, str(top)
        self.folder = Path(self._place_of(originals.folder))
        # A shell gives the folder by the name it was entered by, which may pass through a link.
        self._roots = {root: root for root in originals.roots}
        if os.path.realpath(entered := os.environ.get("PWD") or os.sep) == originals.folder:
            self._roots[entered] = originals.folder
        names = "|".join(map(re.escape, sorted(self._roots, key=len, reverse=True)))
        self._full_path = re.compile(rf"{_START_OF_PATH}({names})(?![\w.+-]){_UP_TO_A_QUOTE}")

        self._above = {str(each) for root in originals.roots for each in Path(root).parents}
        beside = (os.path.join(each, name) for each in self._above for name in _names_in(each))
        paths = sorted({*self._above, *beside, *originals.paths})
        self._sources = {self._place_of(path): path for path in paths}
        for place in self._sources:
            self._make(place)
        self._clean = self._stamps()

    def redirected(self, text: str, *, only_existing: bool = False) -> str:
        """With full paths to the user's files turned into paths to their copies."""

        def to_copy(found: re.Match[str]) -> str:
            if only_existing and not os.path.exists(found[1] + found[2]):
                return found[0]
            return self._place_of(self._roots[found[1]])

        return self._full_path.sub(to_copy, text)

    def as_original(self, text: str) -> str:
        """A message, with the paths that the user knows."""
        return text.replace(str(self.folder), self._originals.folder).replace(self._top, "")

    def changes(self) -> Stamps:
        """What is not as it was. The stamp of what is gone is None."""
        now = self._stamps()
        if now == self._clean:
            return {}
        places = now.keys() | self._clean.keys()
        return {each: now.get(each) for each in places if now.get(each) != self._clean.get(each)}

    def keep(self, changes: Stamps) -> None:
        """From now on these belong to the clean copy."""
        self._clean |= {place: stamp for place, stamp in changes.items() if stamp}

    def put_back(self) -> None:
        if not (changed := set(self.changes())):
            return
        for place in sorted(changed):
            self._remove(place)
        if changed.isdisjoint(self._clean):
            return
        for place in self._sources:
            if place in changed or os.path.dirname(place) in changed:
                changed.add(place)
                self._make(place)
        self._clean = self._stamps()

    def _place_of(self, path: str) -> str:
        return os.path.normpath(self._top + os.sep + path.replace(":", "", os.name == "nt"))

    def _make(self, place: str) -> None:
        path = self._sources[place]
        # It may be unreadable or gone by now, and Windows lets few users make links.
        with suppress(PermissionError, FileNotFoundError, FileExistsError):
            if path not in self._originals.paths and path not in self._above:
                _link(path, place)
            elif os.path.islink(path):
                _link(self._target_of(path), place)
            elif os.path.isdir(path):
                os.makedirs(place)
            else:
                self._copy_file(path, place)

    def _target_of(self, link: str) -> str:
        target = os.path.realpath(link)
        is_copied = any(Path(target).is_relative_to(root) for root in self._originals.roots)
        return self._place_of(target) if is_copied else os.readlink(link)

    def _copy_file(self, path: str, place: str) -> None:
        """Its time is kept, as build tools go by that."""
        if self._originals.paths[path] > LARGEST_SCRIPT:
            shutil.copyfile(path, place)
        else:
            data = Path(path).read_bytes()
            if any(os.fsencode(root) in data for root in self._roots) and b"\0" not in data:
                # A solution may keep a log of its own under a full path. That harms no file.
                is_solution = bool(by_suffix(path))
                text = data.decode(errors="surrogateescape")
                text = self.redirected(text, only_existing=is_solution)
                data = text.encode(errors="surrogateescape")
            Path(place).write_bytes(data)
        shutil.copystat(path, place)

    def _remove(self, place: str) -> None:
        # Never through a link that the command has put in a folder's place.
        if os.path.realpath(os.path.dirname(place)) != os.path.dirname(place):
            return
        with suppress(OSError):
            if os.path.isdir(place) and not os.path.islink(place):
                os.chmod(place, 0o700)
                shutil.rmtree(place, ignore_errors=True)
            else:
                os.unlink(place)

    def _stamps(self) -> Stamps:
        """Tools' own folders, such as `node_modules`, would take long, and are not looked into."""
        stamps: Stamps = {}
        waiting = [self._top]
        for folder in waiting:
            with suppress(OSError), os.scandir(folder) as entries:
                for entry in entries:
                    if entry.is_symlink():
                        stamps[entry.path] = "link", entry.inode()
                    elif entry.is_dir():
                        stamps[entry.path] = "folder", entry.stat().st_mode
                        if not is_set_aside(entry.name) or self.folder.is_relative_to(entry.path):
                            waiting.append(entry.path)
                    else:
                        facts = entry.stat()
                        stamps[entry.path] = facts.st_size, facts.st_mtime_ns, facts.st_ctime_ns
        return stamps


def _names_in(folder: str) -> Collection[str]:
    with suppress(OSError):
        return os.listdir(folder)
    return ()


def _link(target: str, place: str) -> None:
    with suppress(OSError):
        os.symlink(target, place)
