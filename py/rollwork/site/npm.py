"""The runtime, fetched from npm at the versions that `package.json` pins."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from rollwork.site.errors import SiteError
from rollwork.site.sources import ROOT, cache_folder, digest, made_aside

CDN = "https://cdn.jsdelivr.net/npm/"

_MANIFESTS = "package.json", "package-lock.json"


class NoRuntimeError(SiteError):
    """npm or Node is missing, or could not fetch the packages."""


def pinned() -> dict[str, str]:
    """The version of each package that the site ships, but for the compiler."""
    manifest = json.loads((ROOT / "package.json").read_text(encoding="utf-8"))
    return dict(manifest["dependencies"])


def locked() -> dict[str, dict[str, str]]:
    """What the lock file says of each package, by its name."""
    lock = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    return {path.rpartition("node_modules/")[2]: entry for path, entry in lock.items() if path}


def tool(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise NoRuntimeError(f"building the site needs {name}, which is not on PATH; install Node.js")


def packages() -> Path:
    """The `node_modules` folder, fetched on first use. The compiler is optional, and left out."""
    manifests = {name: (ROOT / name).read_bytes() for name in _MANIFESTS}
    target = cache_folder() / f"npm-{digest(manifests)}"
    if not target.is_dir():
        tool("npm")
        print("Fetching PyScript and Pyodide with npm…", file=sys.stderr)
        with made_aside(target) as folder:
            install(folder, "--omit=optional")
    return target / "node_modules"


def install(folder: Path, *flags: str) -> None:
    for name in _MANIFESTS:
        shutil.copyfile(ROOT / name, folder / name)
    command = [tool("npm"), "ci", "--ignore-scripts", "--no-audit", "--no-fund", *flags]
    result = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True)
    if result.returncode:
        said = result.stderr.decode(errors="replace").strip()[-1500:]
        raise NoRuntimeError(f"npm could not fetch the runtime:\n{said}")
