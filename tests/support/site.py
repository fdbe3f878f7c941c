"""Serving the site under a sub-path, as GitHub Pages does, and standing in for the CDN."""

import threading
from contextlib import contextmanager

from rollwork.site import npm
from rollwork.site.server import Server, in_folder

_TYPES = {"js": "text/javascript", "mjs": "text/javascript", "wasm": "application/wasm"}


@contextmanager
def serving(folders, before_answering=lambda: None):
    """Serve {"sub/path": folder}, which may be changed meanwhile. Gives the origin."""

    def lookup(address):
        before_answering()
        for path, folder in folders.items():
            if address.startswith(f"{path}/"):
                return in_folder(folder, address.removeprefix(f"{path}/"))
        return None

    with Server(0, lookup) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def route_cdn(context):
    """Answer the CDN's addresses from the npm packages, at the pinned versions only."""
    modules, versions = npm.packages(), npm.pinned()

    def answer(route):
        address = route.request.url.removeprefix(npm.CDN)
        for name, version in versions.items():
            if address.startswith(prefix := f"{name}@{version}/"):
                return route.fulfill(
                    path=modules / name / address.removeprefix(prefix),
                    content_type=_TYPES.get(address.rpartition(".")[2]),
                    headers={"Access-Control-Allow-Origin": "*"},
                )
        return route.abort()

    context.route(f"{npm.CDN}**", answer)
