"""Serving the site on this machine, built anew whenever its sources have changed."""

import errno
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from rollwork.site import compiler, java
from rollwork.site.build import build
from rollwork.site.collection import Packed
from rollwork.site.errors import SiteError
from rollwork.site.npm import NoRuntimeError, packages
from rollwork.site.sources import builder_files, cache_folder, checkout_files, digest

_HOST = "127.0.0.1"
_USUAL_PORT = 8000
# Not from `mimetypes`, which on Windows believes whatever the registry says about .js.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}

Lookup = Callable[[str], Path | None]
"""From an address, without its leading slash, to the file that it serves."""


def serve(port: int | None, *, open_browser: bool, collection: Packed | None = None) -> None:
    with _listen(port) as server:
        try:
            server.lookup = _BuiltSite(collection).lookup
        except NoRuntimeError as error:
            print(f"{error}\nServing the form that loads its runtime from a CDN.", file=sys.stderr)
            server.lookup = lambda address: checkout_files().get(address)
        address = f"http://{_HOST}:{server.server_port}/"
        print(f"Rollwork is at {address} (Ctrl-C stops it)", flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.serve_forever()


def in_folder(folder: Path, address: str) -> Path | None:
    with suppress(OSError, ValueError):
        path = (folder / address).resolve()
        if path.is_relative_to(folder.resolve()) and path.is_file():
            return path
    return None


class _BuiltSite:
    def __init__(self, collection: Packed | None = None) -> None:
        self._collection = collection
        self._folder = cache_folder() / ("site-with-collection" if collection else "site")
        self._lock = threading.Lock()
        self._compiler_lock = threading.Lock()
        self._java_lock = threading.Lock()
        self._refresh()

    def lookup(self, address: str) -> Path | None:
        top, _, name = address.partition("/")
        if top.startswith("compiler-") and top == compiler.folder_name():
            # Made when a page first asks for it, while the rest is still served.
            with self._compiler_lock:
                return in_folder(compiler.folder(), name)
        if address == java.LICENCES or (top.startswith("java-") and top == java.folder_name()):
            with self._java_lock:
                return in_folder(java.folder(), name)
        with self._lock:
            if address == "index.html":
                self._refresh()
            return in_folder(self._folder, address)

    def _refresh(self) -> None:
        paths = *checkout_files().values(), *builder_files()
        sources = digest({str(path): path.read_bytes() for path in paths})
        sources += self._collection.folder if self._collection else ""
        stamp = self._folder / ".sources"
        if not stamp.is_file() or stamp.read_text() != sources:
            packages()
            print("Building the site…", file=sys.stderr)
            build(self._folder, with_compiler=False, collection=self._collection)
            stamp.write_text(sources)


class Server(ThreadingHTTPServer):
    # The checkout's form asks for all its modules at once.
    request_queue_size = 128
    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, port: int, lookup: Lookup = lambda address: None) -> None:
        super().__init__((_HOST, port), _Handler)
        self.lookup = lookup

    def handle_error(self, request: object, client_address: object) -> None:
        """A browser that hangs up is no news."""
        if not isinstance(error := sys.exception(), ConnectionError):
            print(f"rollwork: {error}", file=sys.stderr)


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        address = unquote(urlsplit(self.path).path)
        address += "index.html" if address.endswith("/") else ""
        try:
            path = self.server.lookup(address.lstrip("/"))
        except SiteError as error:
            print(error, file=sys.stderr)
            self.send_error(HTTPStatus.INTERNAL_SERVER_ERROR, "The build failed", str(error))
            return
        if path is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        content = path.read_bytes()
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", _TYPES.get(path.suffix, "text/plain; charset=utf-8"))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    do_HEAD = do_GET  # noqa: N815

    def log_message(self, format: str, *args: object) -> None:
        pass


def _listen(port: int | None) -> Server:
    try:
        return Server(_USUAL_PORT if port is None else port)
    except OSError as error:
        if port is None:
            return Server(0)
        why = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise SiteError(f"cannot serve on port {port}: {why}; try another --port") from None
