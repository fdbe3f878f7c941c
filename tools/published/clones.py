"""Getting a listed program from a folder of clones."""

import os
import subprocess
from pathlib import Path

from rollwork.reading.decoding import decode_code
from tools.published.programs import Program

GITHUB = "https://github.com"


class UnavailableError(Exception):
    """Repositories get deleted, and their history rewritten."""


def source_of(program: Program, clones: Path, origin: str = GITHUB) -> str:
    """A repository that is missing is cloned, as `owner+name/repo`, without its other files."""
    clone = clones / program.repository.replace("/", "+") / "repo"
    if not clone.exists():
        address = f"{origin}/{program.repository}"
        _git("clone", "--quiet", "--bare", "--filter=blob:none", address, str(clone))
    data = _git("-C", str(clone), "cat-file", "blob", f"{program.commit}:{program.path}")
    return decode_code(data).replace("\r\n", "\n")


def _git(*arguments: str) -> bytes:
    # GitHub answers a request for a deleted repository by asking for a password.
    environment = {**os.environ, "GIT_TERMINAL_PROMPT": "0"}
    done = subprocess.run(["git", *arguments], capture_output=True, env=environment)
    if done.returncode:
        raise UnavailableError(done.stderr.decode(errors="replace").strip())
    return done.stdout
