"""The runtime, fetched from npm at the versions that `package.json` pins."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from rollwork.cli.console import CommandError
from rollwork.cli.site.sources import ROOT, cache_folder, digest

CDN = "https://cdn.jsdelivr.net/npm/"

_MANIFESTS = "package.json", "package-lock.json"


class NoRuntimeError(CommandError):
    """npm or Node is missing, or could not fetch the packages."""


def pinned() -> dict[str, str]:
    """The version of each package that the site ships."""
    manifest = json.loads((ROOT / "package.json").read_text(encoding="utf-8"))
    return dict(manifest["dependencies"])


def tool(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise NoRuntimeError(f"building the site needs {name}, which is not on PATH; install Node.js")


def packages() -> Path:
    """The `node_modules` folder, fetched on first use."""
    manifests = {name: (ROOT / name).read_bytes() for name in _MANIFESTS}
    target = cache_folder() / f"npm-{digest(manifests)}"
    if not target.is_dir():
        command = [tool("npm"), "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
        print("Fetching PyScript and Pyodide with npm…", file=sys.stderr)
        target.parent.mkdir(parents=True, exist_ok=True)
        # Fetched aside and then renamed, so that an interrupted fetch leaves nothing half done.
        with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            folder = Path(scratch, "npm")
            folder.mkdir()
            for name, content in manifests.items():
                (folder / name).write_bytes(content)
            result = subprocess.run(
                command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True
            )
            if result.returncode:
                said = result.stderr.decode(errors="replace").strip()[-1500:]
                raise NoRuntimeError(f"npm could not fetch the runtime:\n{said}")
            if not target.is_dir():
                folder.rename(target)
    return target / "node_modules"
