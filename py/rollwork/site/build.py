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

from rollwork.site import bytecode, compiler, first_screen, java, manual, npm, page, vendor
from rollwork.site.collection import Packed
from rollwork.site.errors import SiteError
from rollwork.site.sources import checkout_files, digest

_HASHED_FOLDER = re.compile(r"(?:app|runtime|compiler|java|collection)-[0-9a-f]{12}")
_NEEDED_FIRST = re.compile(r"@pyscript/|pyodide/(?!whole)")
_PREVIEW = 'property="og:image" content="'
_AT_THE_ROOT = "service-worker.js", "manifest.webmanifest"


def build(
    folder: Path,
    *,
    with_compiler: bool = True,
    with_java: bool = True,
    address: str = "",
    collection: Packed | None = None,
) -> None:
    """Without the compiler the page still names its folder and Java's, for the caller to serve.
    Without Java it does not name that folder, and offers `Check.java` alone.

    Link previews want their picture's whole address, and so the site's own.
    """
    index = folder / "index.html"
    if index.exists() and page.MARK.encode() not in index.read_bytes():
        raise SiteError(
            "holds another site; expected a new folder or an earlier build", str(folder)
        )
    files = site_files(address, with_java=with_java, collection=collection)
    if with_compiler:
        made = compiler.folder()
        files |= {f"{made.name}/{path.name}": path.read_bytes() for path in made.iterdir()}
        files |= java.site_files() if with_java else {}
    (folder / java.LICENCES).unlink(missing_ok=True)
    folder.mkdir(parents=True, exist_ok=True)
    kept = {name.partition("/")[0] for name in files}
    # The page goes last, so that it never names a file that is not there yet.
    for name in sorted(files, key=lambda name: name == index.name):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])
    for path in folder.iterdir():
        if _HASHED_FOLDER.fullmatch(path.name) and path.name not in kept:
            shutil.rmtree(path)


def site_files(
    address: str, *, with_java: bool = True, collection: Packed | None = None
) -> dict[str, bytes]:
    modules = npm.packages()
    own = {name: path.read_bytes() for name, path in checkout_files().items()}
    config = tomllib.loads(own["pyscript.toml"].decode())
    if with_java:
        config["rollwork"]["java"] = f"{java.folder_name()}/"
    if collection:
        config["rollwork"]["collection"] = collection.settings
    archives = bytecode.archives(modules)

    scripts = *config["rollwork"]["editor"].values(), config["rollwork"]["wasi"]
    runtime = vendor.runtime_files(modules, [page.without_cdn(url, "") for url in scripts])
    runtime["pyodide/python_stdlib.zip"] = archives.pop("page_stdlib.zip")
    runtime["pyodide/whole_stdlib.zip"] = archives.pop("worker_stdlib.zip")
    runtime["pyodide/stdlib.bundle"] = archives.pop("stdlib.bundle")
    parsers = [page.without_cdn(url, "") for url in config["rollwork"]["parser"].values()]
    runtime |= {name: (modules / name).read_bytes() for name in parsers}
    runtime_at = f"runtime-{digest(runtime)}/"

    roots = {name: own.pop(f"static/{name}").decode() for name in _AT_THE_ROOT}
    app = {name: own[name] for name in own if name.startswith(("static/", "py/main.py"))} | archives
    bundles = [f"../../{runtime_at}pyodide/stdlib.bundle", f"../{bytecode.START}"]
    places = f'const RUNTIME = "../../{runtime_at}pyodide/", BUNDLES = {json.dumps(bundles)};\n\n'
    app[page.INTERPRETER] = places.encode() + app[page.INTERPRETER]
    index = first_screen.filled_in(own["index.html"].decode(), own)
    app[page.STYLES] = b"\n".join(own[name] for name in page.STYLESHEET.findall(index))
    app_at = f"app-{digest(app)}/"

    first = [runtime_at + name for name in sorted(runtime) if _NEEDED_FIRST.match(name)]
    first += app_at + bytecode.START, f"{app_at}py/main.py"
    index = page.built(index, config, runtime_at, app_at, first)
    index = index.replace('href="docs/page.md"', f'href="{manual.FOLDER}/page.html"')
    index = index.replace('README.txt" hidden', 'README.txt"')
    index = index.replace(_PREVIEW, _PREVIEW + html.escape(address and f"{address.rstrip('/')}/"))
    manual_pages = manual.pages(f"{app_at}static/")
    files = {
        **{runtime_at + name: content for name, content in runtime.items()},
        **{app_at + name: content for name, content in app.items()},
        "manifest.webmanifest": page.relocated(roots["manifest.webmanifest"], app_at).encode(),
        **manual_pages,
    }
    unhashed = {"page": index, **roots}
    version = digest({name: text.encode() for name, text in unhashed.items()} | manual_pages)
    later = [runtime_at + name for name in parsers]
    release = json.dumps(
        {"version": version, "files": sorted(files.keys() - later), "later": later}
    )
    licences = vendor.licences(modules, with_java=with_java)
    if collection:
        licences["README.txt"] += collection.notice.encode()
        files |= {f"{collection.folder}/{name}": text for name, text in collection.files.items()}
    return {
        **files,
        **{f"licenses/{name}": text for name, text in licences.items()},
        "service-worker.js": f"const RELEASE = {release};\n\n{roots['service-worker.js']}".encode(),
        ".nojekyll": b"",
        "index.html": index.replace(page.MARK, f'{page.MARK} content="{version}"').encode(),
    }
