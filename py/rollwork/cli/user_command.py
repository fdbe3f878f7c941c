"""A command written for the caller's folder, made to work from a test's clean one."""

import os
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice, pairwise
from pathlib import Path

from rollwork.checking.runner import Runner
from rollwork.cli.console import CommandError
from rollwork.cli.host import LocalHost

_CODE = re.compile(r"\.(py|[mc]?js|ts|class|jar|java|sh|rb|pl|php|lua|go|dll)")
_MOST_FILES = 200
_LARGEST_FILE = 20_000_000


def runner_for(command: Sequence[str], host: LocalHost) -> Runner:
    program = shutil.which(command[0])
    if not program:
        raise CommandError("cannot find this program, or it is not executable", command[0])
    # After -m comes the name of a module, though a folder may have that name too.
    arguments = [word if before == "-m" else _anchored(word) for before, word in pairwise(command)]
    environment = {"PYTHONDONTWRITEBYTECODE": "1"}
    if "-m" in command:
        environment["PYTHONPATH"] = os.pathsep.join([".", os.environ.get("PYTHONPATH", ".")])
    for name in "PYTHONPATH", "CLASSPATH":
        if paths := environment.get(name) or os.environ.get(name):
            environment[name] = _anchored(paths)
    copies = host.folder / "programs"
    copies.mkdir()
    for file in islice(_programs_here(command), _MOST_FILES):
        with suppress(OSError):
            (copies / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, copies / file)
    return host.process_for_each(
        [str(Path(program).absolute()), *arguments],
        environment=environment,
        limits_memory=False,
        files=list(copies.iterdir()),
    )


def _anchored(word: str) -> str:
    """A path, or a list of them such as Java's class path, from the root. Other words stay."""
    parts = [word] if os.path.exists(word) else word.split(os.pathsep)  # noqa: PTH110 (too long)
    here = [os.path.exists(part.removesuffix("*")) for part in parts]  # noqa: PTH110
    return os.pathsep.join(
        str(Path(part).absolute()) if is_here else part
        for part, is_here in zip(parts, here, strict=True)
    )


def _programs_here(command: Sequence[str]) -> Iterator[Path]:
    """What `java Main` or a script may look for beside it, newest first. Data stays behind.

    So do folders, but for those named inside an argument: `sh -c 'ruby src/a.rb'`, `java pkg.Main`.
    """
    names = {name for word in command[1:] for name in re.findall(r"([\w-]+)[./]\w", word)}
    inside = (path for each in Path().iterdir() if each.name in names for path in each.rglob("*"))
    files = [file for file in chain(Path().iterdir(), inside) if file.is_file()]
    for file in sorted(files, key=lambda file: -file.stat().st_mtime):
        is_executable = os.access(file, os.X_OK) and file.suffix in ("", ".out", ".exe")
        if (_CODE.fullmatch(file.suffix) or is_executable) and file.stat().st_size <= _LARGEST_FILE:
            yield file
