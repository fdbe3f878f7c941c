"""From `--problem`, `--collection` and the files of a problem to the problem that they name."""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

from rollwork.cli.console import CommandError
from rollwork.languages.catalogue import by_suffix
from rollwork.site.collection import Packed, pack
from rollwork.site.sources import cache_folder, digest, made_aside
from rollwork.tasks.collection import Collection, files_in, testlib_near, text_of
from rollwork.tasks.files import TESTLIB, File, FileProblem, problem_of


def collection_of(source: str | None) -> Collection | None:
    """Anything but a folder that holds the files is cloned, once, into the cache folder."""
    if source is None:
        return None
    root = Path(source).expanduser()
    if not Collection.is_at(root):
        root = cache_folder() / f"collection-{digest({'': source.encode()})}"
        if not root.is_dir():
            with made_aside(root) as folder:
                _clone(source, folder)
    return Collection(root)


def packed_collection(source: str | None) -> Packed | None:
    if not (collection := collection_of(source)):
        return None
    print("Packing the collection…", file=sys.stderr)
    return pack(collection)


def file_problem(options: argparse.Namespace) -> FileProblem:
    collection = collection_of(options.collection)
    if not options.problem:
        return _file_by_file(options, collection)
    name, folder = options.problem, Path(options.problem)
    if collection and (listed := collection.folder(name)):
        folder = listed
    elif folder.is_dir():
        name = "-".join(folder.resolve().parts[-2:])
    else:
        where = "in the collection" if collection else "built in (`rollwork problems` lists those)"
        ways = "a folder, or --reference and --generator" + ", or --collection" * (not collection)
        raise CommandError(f"there is no problem {name!r} {where}; give {ways}")
    return problem_of(name, _testlib([folder], collection) | files_in(folder))


def _file_by_file(options: argparse.Namespace, collection: Collection | None) -> FileProblem:
    paths = options.reference, options.generator, options.validator, options.checker
    for path in filter(None, paths):
        if not by_suffix(path.name):
            raise CommandError("expected a .py, .c, .cpp, .java or .js file", str(path))
    reference, generator, validator, checker = (
        File(path.name, text_of(path)) if path else None for path in paths
    )
    assert reference and generator
    return FileProblem(
        "files",
        references=[reference],
        generators=[generator],
        validator=validator,
        checker=checker,
        headers=_testlib([path.parent for path in paths if path], collection),
    )


def _testlib(folders: list[Path], collection: Collection | None) -> dict[str, str]:
    places = *map(testlib_near, folders), collection and collection.testlib
    return next(({TESTLIB: text_of(path)} for path in places if path and path.is_file()), {})


def _clone(source: str, folder: Path) -> None:
    if not (git := shutil.which("git")):
        raise CommandError("fetching a collection needs git, which is not on PATH", source)
    print(f"Fetching the collection from {source}, once…", file=sys.stderr)
    command = [git, "clone", "--quiet", "--depth=1", "--", source, str(folder)]
    environment = {**os.environ, "GIT_TERMINAL_PROMPT": "0"}
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, env=environment)
    if done.returncode or not Collection.is_at(folder):
        said = (
            done.stderr.decode(errors="replace").strip()
            if done.returncode
            else "it has no testcase/"
        )
        expected = "expected a clone of testcase.ac's repository, or its git URL"
        raise CommandError(f"{expected}\n{said}", source)
