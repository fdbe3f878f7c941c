"""The runtime, fetched from npm at the versions that `package.json` pins."""

import base64
import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from rollwork.site.errors import SiteError
from rollwork.site.sources import ROOT, cache_folder, digest, made_aside

CDN = "https://cdn.jsdelivr.net/npm/"

_MANIFESTS = "package.json", "package-lock.json"


class NoRuntimeError(SiteError):
    """npm or Node is missing, or could not fetch the packages."""


def pinned() -> dict[str, str]:
    """The version of each package that the site ships, but for the optional ones."""
    manifest = json.loads((ROOT / "package.json").read_text(encoding="utf-8"))
    return dict(manifest["dependencies"])


def optional() -> list[str]:
    """The large packages, which are fetched only when they are needed."""
    return list(json.loads((ROOT / "package.json").read_bytes())["optionalDependencies"])


def locked() -> dict[str, dict[str, str]]:
    """What the lock file says of each package, by its name."""
    lock = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    return {path.rpartition("node_modules/")[2]: entry for path, entry in lock.items() if path}


def tool(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise NoRuntimeError(f"building the site needs {name}, which is not on PATH; install Node.js")


def run_node(script: Path, *arguments: str | Path, folder: Path | None = None) -> str:
    """What one of the build's scripts prints."""
    command = tool("node"), script, *arguments
    result = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True)
    if result.returncode:
        said = result.stderr.decode(errors="replace").strip()[-1500:]
        raise SiteError(f"{script.name} failed under Node:\n{said}")
    return result.stdout.decode()


def packages() -> Path:
    """The `node_modules` folder, fetched on first use. The optional packages are left out."""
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
    _npm(folder, "ci", "--no-audit", "--no-fund", *flags)


def fetch_alone(name: str, folder: Path) -> Path:
    """One of the large optional packages, without the others or what it depends on."""
    entry = locked()[name]
    _npm(folder, "pack", f"{name}@{entry['version']}")
    (packed,) = folder.glob("*.tgz")
    found = base64.b64encode(hashlib.sha512(packed.read_bytes()).digest()).decode()
    if f"sha512-{found}" != entry["integrity"]:
        raise NoRuntimeError(f"npm gave a {name} that is not the one in package-lock.json")
    with tarfile.open(packed) as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)  # Since Python 3.11.4.
        archive.extractall(folder)
    return folder / "package"


def _npm(folder: Path, *arguments: str) -> None:
    command = [tool("npm"), *arguments, "--ignore-scripts"]
    result = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True)
    if result.returncode:
        said = result.stderr.decode(errors="replace").strip()[-1500:]
        raise NoRuntimeError(f"npm could not fetch the runtime:\n{said}")
