"""The page's Java: the files of TraceJVM that a check needs, with their licences.

Like the C compiler it has a folder of its own, which is made only when it is asked for, and whose
name is known beforehand. None of its code is changed. `static/tracejvm.js` reads these files.
"""

import gzip
import json
import shutil
import subprocess
import sys
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from rollwork.site import npm
from rollwork.site.errors import SiteError
from rollwork.site.sources import cache_folder, digest, made_aside

PACKAGE_NAME = "@tracecode/tracejvm"
LICENCES = "licenses/tracejvm.txt"
"""The address of what says where its source is, with the text of each of its licences."""

_HERE = Path(__file__).parent
_SCRIPTS = "browser-worker.js", "compiler/compiler.wasm-runtime.js"
_FILES = (
    "bjvm_main.wasm",
    "compiler/compiler.wasm",
    "compiler/compiler.wasm-deobfuscator.wasm",
    "compiler/compile-classlib-teavm.bin",
)
_SETTINGS = "jdk23/conf/*/*", "jdk23/lib/*.*", "jdk23/lib/security/*", "tracekernel-api/**/*.class"
_UNUSED_CLASSES = (
    *("com/sun/", "javax/net/", "javax/security/", "sun/launcher/"),
    *("sun/net/ftp/", "sun/net/www/http/", "jdk/internal/foreign/abi/", "jdk/internal/jrtfs/"),
    *(
        f"sun/security/{name}/"
        for name in ("ssl", "tools", "x509", "ec", "rsa", "pkcs12", "provider/certpath")
    ),
)
_OF_AWT = "java/awt/Point.", "java/awt/geom/Point2D", "java/awt/List."
"""Solutions use `Point`. `List` makes its name ambiguous after `import java.awt.*`, as on a JDK."""
_ASM = "jdk/internal/org/objectweb/asm", "jdk/internal/org/objectweb/asm/commons"


def folder_name() -> str:
    paths = Path(__file__), _HERE / "unpack.mjs", _HERE / "notice.txt"
    version = npm.locked()[PACKAGE_NAME]["version"].encode()
    return f"java-{digest({'': version, **{path.name: path.read_bytes() for path in paths}})}"


def folder() -> Path:
    """The files to serve, made on first use."""
    target = cache_folder() / folder_name()
    if not target.is_dir():
        print("Fetching and preparing Java for the page, once…", file=sys.stderr)
        with made_aside(target) as made:
            _make(made)
    return target


def summary() -> str:
    notice = (_HERE / "notice.txt").read_text(encoding="utf-8")
    return f"{notice}\nThe text of each licence is in {Path(LICENCES).name}."


def site_files() -> dict[str, bytes]:
    """By address."""
    files = {f"{path.parent.name}/{path.name}": path.read_bytes() for path in folder().iterdir()}
    files[LICENCES] = files.pop(f"{folder_name()}/{Path(LICENCES).name}")
    return files


def _make(made: Path) -> None:
    work = made / "work"
    work.mkdir()
    release = npm.fetch_alone(PACKAGE_NAME, work) / "runtime-release"
    _unpack(release)
    core = release / "profiles" / "core"
    settings = (path for pattern in _SETTINGS for path in sorted(core.glob(pattern)))
    files = {path.name: path.read_bytes() for path in (*(release / n for n in _FILES), *settings)}
    library = _classes(core, lambda name: not name.startswith(_UNUSED_CLASSES))
    awt = _classes(core.with_name("spring-server"), lambda name: name.startswith(_OF_AWT))
    files["jdk23.jar"] = _jar(library | awt)
    # The harness rewrites classes with the JDK's own ASM, which javac sees only on the class path.
    files["asm.jar"] = _jar(_classes(core, lambda name: name.rpartition("/")[0] in _ASM))

    # Pages may not compress these. Under the name .gz some servers would unpack them on the way.
    sizes = {
        name: (made / f"{name}.gzip").write_bytes(gzip.compress(content, compresslevel=6, mtime=0))
        for name, content in files.items()
    }
    (made / "sizes.json").write_text(json.dumps(sizes))
    for script in _SCRIPTS:
        shutil.copyfile(release / script, made / Path(script).name)
    (made / Path(LICENCES).name).write_bytes(_notice(release))
    shutil.rmtree(work)


def _unpack(release: Path) -> None:
    (archive,) = release.glob("*.tar.zst")
    pyodide = npm.packages() / "pyodide"
    command = npm.tool("node"), _HERE / "unpack.mjs", pyodide, release, archive.name
    result = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
    if result.returncode:
        said = result.stderr.decode(errors="replace").strip()[-1500:]
        raise SiteError(f"Pyodide could not unpack Java under Node:\n{said}")


def _classes(profile: Path, is_wanted: Callable[[str], bool]) -> dict[str, bytes]:
    with ZipFile(profile / "jdk23.jar") as jar:
        return {name: jar.read(name) for name in jar.namelist() if is_wanted(name)}


def _jar(files: dict[str, bytes]) -> bytes:
    """Not compressed: gzip does far better on the whole than on each class."""
    with ZipFile(content := BytesIO(), "w") as jar:
        for name, file in files.items():
            jar.writestr(ZipInfo(name), file)
    return content.getvalue()


def _notice(release: Path) -> bytes:
    legal = release / "legal"
    texts = [(_HERE / "notice.txt").read_bytes()]
    for path in (
        *sorted(legal.glob("*.txt")),
        *sorted([*legal.glob("*.md"), *legal.glob("*/java.base/*")]),
    ):
        texts += f"===== {path.relative_to(legal).as_posix()}".encode(), path.read_bytes()
    return b"\n\n".join(texts)
