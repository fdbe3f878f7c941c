"""The self-contained site.

All but `index.html` and the service worker lies in folders named after their contents. So no cache
can ever mix the files of two builds, and the runtime stays cached when only our code changes.
"""

import html
import json
import re
import shutil
import tomllib
from pathlib import Path
from typing import Any

from rollwork.cli.console import CommandError
from rollwork.cli.site import bytecode, compiler, decoder, first_screen, manual, npm, vendor
from rollwork.cli.site.sources import checkout_files, digest

# PyScript builds its hooks with `Function()`, hence the one unsafe source.
POLICY = (
    "default-src 'none'; script-src 'self' 'unsafe-eval'; worker-src 'self' blob:; "
    "connect-src 'self'; style-src 'self'; img-src 'self' data:; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)

_HASHED_FOLDER = re.compile(r"(?:app|runtime|compiler)-[0-9a-f]{12}")
_NEEDED_FIRST = re.compile(r"@pyscript/|pyodide/(?!whole)")
_MARK = '<meta name="rollwork-build"'
_PREVIEW = 'property="og:image" content="'
_HEAD_SLOT = "<!-- build: head -->"
_AT_THE_ROOT = "service-worker.js", "manifest.webmanifest"


def build(folder: Path, *, with_compiler: bool = True, address: str = "") -> None:
    """Without the compiler the page still names its folder, for the caller to serve.

    Link previews want their picture's whole address, and so the site's own.
    """
    index = folder / "index.html"
    if index.exists() and _MARK.encode() not in index.read_bytes():
        raise CommandError(
            "holds another site; expected a new folder or an earlier build", str(folder)
        )
    files = site_files(address)
    if with_compiler:
        made = compiler.folder()
        files |= {f"{made.name}/{path.name}": path.read_bytes() for path in made.iterdir()}
    folder.mkdir(parents=True, exist_ok=True)
    kept = {name.partition("/")[0] for name in files}
    # The page goes last, so that it never names a file that is not there yet.
    for name in sorted(files, key=lambda name: name == index.name):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])
    for path in folder.iterdir():
        if _HASHED_FOLDER.fullmatch(path.name) and path.name not in kept:
            shutil.rmtree(path)


def site_files(address: str) -> dict[str, bytes]:
    modules = npm.packages()
    own = {name: path.read_bytes() for name, path in checkout_files().items()}
    config = tomllib.loads(own["pyscript.toml"].decode())
    archives = bytecode.archives(modules)

    scripts = *config["rollwork"]["editor"].values(), config["rollwork"]["wasi"]
    runtime = vendor.runtime_files(modules, [_without_cdn(url, "") for url in scripts])
    runtime["pyodide/python_stdlib.zip"] = archives.pop("page_stdlib.zip")
    runtime["pyodide/whole_stdlib.zip"] = archives.pop("worker_stdlib.zip")
    runtime_at = f"runtime-{digest(runtime)}/"

    roots = {name: own.pop(f"static/{name}").decode() for name in _AT_THE_ROOT}
    app = {name: own[name] for name in own if name.startswith(("static/", "py/main.py"))} | archives
    app_at = f"app-{digest(app)}/"

    first = [runtime_at + name for name in sorted(runtime) if _NEEDED_FIRST.match(name)]
    first.append(f"{app_at}start.zip")
    page = _page(
        first_screen.filled_in(own["index.html"].decode(), own), config, runtime_at, app_at, first
    )
    page = page.replace('href="docs/page.md"', f'href="{manual.FOLDER}/page.html"')
    page = page.replace(_PREVIEW, _PREVIEW + html.escape(address and f"{address.rstrip('/')}/"))
    files = {
        **{runtime_at + name: content for name, content in runtime.items()},
        **{app_at + name: content for name, content in app.items()},
        "manifest.webmanifest": _relocated(roots["manifest.webmanifest"], app_at).encode(),
    }
    version = digest({"page": page.encode(), **{name: t.encode() for name, t in roots.items()}})
    release = json.dumps({"version": version, "files": sorted(files)})
    return {
        **files,
        **{f"licenses/{name}": text for name, text in vendor.licences(modules).items()},
        **manual.pages(f"{app_at}static/"),
        "service-worker.js": f"const RELEASE = {release};\n\n{roots['service-worker.js']}".encode(),
        ".nojekyll": b"",
        "index.html": page.replace(_MARK, f'{_MARK} content="{version}"').encode(),
    }


def _page(
    page: str, config: dict[str, Any], runtime_at: str, app_at: str, needed_first: list[str]
) -> str:
    config["files"] = {f"./{app_at}start.zip": "./*"}
    settings = config["rollwork"]
    settings |= {
        **{name: app_at + path for name, path in settings.items() if name.endswith("worker")},
        "compiler": f"{compiler.folder_name()}/",
        "worker_stdlib": f"{runtime_at}pyodide/whole_stdlib.zip",
        "decoder": app_at + decoder.ARCHIVE,
        "later": {part: f"{app_at}{part}.zip" for part in bytecode.LATER},
    }
    head = [
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
        f"{_MARK}>",
        '<link rel="manifest" href="manifest.webmanifest">',
        *map(_preload, needed_first),
    ]
    page = _relocated(page, app_at).replace(_HEAD_SLOT, "\n  ".join(head))
    page = page.replace('config="pyscript.toml"', f'config="{html.escape(json.dumps(config))}"')
    return _without_cdn(page, f"./{runtime_at}")


def _preload(address: str) -> str:
    """Otherwise each file would be asked for only when the one before it had run."""
    if address.endswith("js"):
        return f'<link rel="modulepreload" href="{address}">'
    return f'<link rel="preload" as="fetch" crossorigin href="{address}">'


def _relocated(text: str, app_at: str) -> str:
    return re.sub(r'"(static/|py/main\.py)', rf'"{app_at}\1', text)


def _without_cdn(text: str, prefix: str) -> str:
    for name, version in npm.pinned().items():
        text = text.replace(f"{npm.CDN}{name}@{version}/", f"{prefix}{name}/")
    return text
