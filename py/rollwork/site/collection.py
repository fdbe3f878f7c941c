"""Packing a collection into the site. `tasks/packed.py` has the form."""

import json
import os
import sys
from pathlib import Path
from typing import NamedTuple

from rollwork.checking.task import ProblemError
from rollwork.problems.catalogue import PROBLEMS
from rollwork.reading.source import with_line_feeds
from rollwork.session.problem_ids import OWN, is_from_files
from rollwork.site.sources import digest
from rollwork.tasks import packed
from rollwork.tasks.collection import Collection
from rollwork.tasks.files import METADATA, TESTLIB, Metadata, metadata_of, problem_of, wanted
from rollwork.tasks.from_files import require_checkable

_TESTLIB_LICENCE = "testlib-LICENSE.txt"
_PROBLEMS_PER_SHARD = 8
"""So that opening one costs a few kB, and 8,000 are not 60,000 files to deploy."""


class Packed(NamedTuple):
    folder: str
    shards: int
    files: dict[str, bytes]
    """By their names in that folder."""

    @property
    def settings(self) -> dict[str, object]:
        present = {
            "has_testlib": TESTLIB in self.files,
            "has_licence": packed.LICENCE in self.files,
        }
        return {"folder": f"{self.folder}/", "shards": self.shards, **present}

    @property
    def notice(self) -> str:
        """For the site's list of licences."""
        return (
            f"\nThe problems in ../{self.folder}/ are from a collection in testcase.ac's layout\n"
            f"({packed.SOURCE}). {packed.LICENCE} there is its licence, and\n"
            f"{_TESTLIB_LICENCE} is that of {TESTLIB} (https://github.com/MikeMirzayanov/testlib).\n"
        )


def pack(collection: Collection) -> Packed:
    others = [id for id in collection.folders if id not in PROBLEMS]
    ids = [id for id in others if is_from_files(id) and not id.startswith(OWN)]
    if left_out := sorted(set(others) - set(ids)):
        print(
            f"Left out, as an id in the page has the form boj-14503: {', '.join(left_out)}",
            file=sys.stderr,
        )
    count = len(ids) // _PROBLEMS_PER_SHARD + 1
    shards: dict[str, dict[str, object]] = {f"{number}.json": {} for number in range(count)}
    index = []
    for id in ids:
        shards[packed.shard_of(id, count)][id] = texts = _texts(collection.folders[id])
        index.append(_row(id, texts))
    files = {
        name: json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode()
        for name, content in {**shards, packed.INDEX: index}.items()
    }
    beside = {
        TESTLIB: collection.testlib,
        _TESTLIB_LICENCE: collection.testlib.with_name("LICENSE"),
        packed.LICENCE: collection.root / "LICENSE",
    }
    files |= {name: path.read_bytes() for name, path in beside.items() if path.is_file()}
    return Packed(f"collection-{digest(files)}", count, files)


def _texts(folder: Path) -> dict[str, str]:
    """The repository is in UTF-8, and detecting that for each file would take minutes. A link is
    not followed, as it could publish any file of this machine."""
    entries = (e for e in os.scandir(folder) if e.is_file(follow_symlinks=False))
    return {
        name: with_line_feeds((folder / name).read_bytes().decode("utf-8-sig", "replace"))
        for name in wanted(sorted(entry.name for entry in entries))
    }


def _row(id: str, texts: dict[str, str]) -> list[object]:
    metadata, is_checkable = Metadata(), False
    try:
        metadata = metadata_of(texts.get(METADATA, ""))
        require_checkable(problem_of(id, {**texts, METADATA: ""})._replace(metadata=metadata))
        is_checkable = True
    except ProblemError:
        pass  # The page says why, when it is opened.
    link = "" if metadata.link == packed.usual_link(id) else metadata.link
    return [id, metadata.title, int(is_checkable), link]
