"""Where the site's files are, in a checkout or in an installed copy."""

import hashlib
import os
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
_IS_INSTALLED = (PACKAGE / "_site").is_dir()
ROOT = PACKAGE / "_site" if _IS_INSTALLED else PACKAGE.parents[1]
_SHIPPED = "py", "c", "cpp", "h", "java", "js", "cjs", "txt", "css"
"""Preludes, harnesses and starters lie beside the Python that reads them."""


def page_modules() -> dict[str, Path]:
    """The Python that the page may import, and the files it reads, by path from the import root."""
    return {
        path.relative_to(PACKAGE.parent).as_posix(): path
        for path in sorted(path for kind in _SHIPPED for path in PACKAGE.rglob(f"*.{kind}"))
        if path.relative_to(PACKAGE).parts[0] not in ("cli", "site", "_site", "__main__.py")
    }


def checkout_files() -> dict[str, Path]:
    """The checkout as a site, by address."""
    static = (path for path in sorted((ROOT / "static").rglob("*")) if path.is_file())
    own = (
        *(ROOT / name for name in ("index.html", "pyscript.toml", "py/main.py", "docs/page.md")),
        *static,
    )
    return {
        **{path.relative_to(ROOT).as_posix(): path for path in own},
        **{f"py/{name}": path for name, path in page_modules().items()},
    }


def builder_files() -> Iterable[Path]:
    """What else a built site depends on."""
    paths = sorted([*Path(__file__).parent.rglob("*.*"), *ROOT.glob("docs/*.md")])
    return ROOT / "package-lock.json", *(path for path in paths if path.suffix != ".pyc")


@contextmanager
def made_aside(target: Path) -> Iterator[Path]:
    """A folder to fill, which then becomes `target`. An interruption leaves nothing half done."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        folder = Path(scratch, "made")
        folder.mkdir()
        yield folder
        if not target.is_dir():
            folder.rename(target)


def digest(files: Mapping[str, bytes]) -> str:
    summary = hashlib.sha256()
    for name in sorted(files):
        summary.update(name.encode() + hashlib.sha256(files[name]).digest())
    return summary.hexdigest()[:12]


def cache_folder() -> Path:
    if chosen := os.environ.get("ROLLWORK_CACHE"):
        return Path(chosen).resolve()
    if not _IS_INSTALLED:
        return ROOT / ".cache"
    import platformdirs  # Here, as a checkout is served with nothing installed.

    return platformdirs.user_cache_path("rollwork", appauthor=False, opinion=False)
