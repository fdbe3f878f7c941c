"""The built site's `index.html`: its policy, its settings, and the order in which it loads."""

import html
import json
import re
from typing import Any

from rollwork.site import bytecode, compiler, npm
from rollwork.site.libraries import LIBRARIES

# PyScript builds its hooks with `Function()`, hence the one unsafe source.
POLICY = (
    "default-src 'none'; script-src 'self' 'unsafe-eval'; worker-src 'self' blob:; "
    "connect-src 'self'; style-src 'self'; img-src 'self' data:; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)
MARK = '<meta name="rollwork-build"'
INTERPRETER = "static/interpreter.js"
STYLES = "static/all.css"
STYLESHEET = re.compile(r'<link rel="stylesheet" href="(.+)">\s*')

_OUR_FILES = "worker", "style"
_HEAD_SLOT = "<!-- build: head -->"
_SCRIPT = re.compile(r'<script src="(.+)">')
_PYSCRIPT = '<script type="module"'


def built(
    page: str, config: dict[str, Any], runtime_at: str, app_at: str, needed_first: list[str]
) -> str:
    page = relocated(STYLESHEET.sub("", page), app_at)
    head = [
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
        f"{MARK}>",
        '<link rel="manifest" href="manifest.webmanifest">',
        *(f'<link rel="preload" as="script" href="{src}">' for src in _SCRIPT.findall(page)),
        f'<link rel="preload" as="style" href="{app_at}{STYLES}">',
        *map(_preload, [app_at + INTERPRETER, *needed_first]),
    ]
    # A script waits for the styles above it, so those come last.
    late = [
        f'<script type="module" async src="{app_at}{INTERPRETER}"></script>',
        f'<link rel="stylesheet" href="{app_at}{STYLES}">',
        _PYSCRIPT,
    ]
    page = page.replace(_HEAD_SLOT, "\n  ".join(head)).replace(_PYSCRIPT, "\n  ".join(late))
    settings = html.escape(json.dumps(_settings(config, runtime_at, app_at)))
    page = page.replace('config="pyscript.toml"', f'config="{settings}"')
    return without_cdn(page, f"./{runtime_at}")


def relocated(text: str, app_at: str) -> str:
    return re.sub(r'"(static/|py/main\.py)', rf'"{app_at}\1', text)


def without_cdn(text: str, prefix: str) -> str:
    for name, version in npm.pinned().items():
        text = text.replace(f"{npm.CDN}{name}@{version}/", f"{prefix}{name}/")
    return text


def _settings(config: dict[str, Any], runtime_at: str, app_at: str) -> dict[str, Any]:
    ours = config["rollwork"]
    return {name: config[name] for name in config if name != "files"} | {
        "interpreter": f"./{app_at}{INTERPRETER}",
        "rollwork": {
            **ours,
            **{name: app_at + path for name, path in ours.items() if name.endswith(_OUR_FILES)},
            "compiler": f"{compiler.folder_name()}/",
            "worker_interpreter": config["interpreter"],
            "worker_stdlib": f"{runtime_at}pyodide/whole_stdlib.zip",
            **{name: f"{app_at}{name}.zip" for name in LIBRARIES},
            "later": {part: f"{app_at}{part}.zip" for part in bytecode.LATER},
        },
    }


def _preload(address: str) -> str:
    """Otherwise each file would be asked for only when the one before it had run."""
    if address.endswith("js"):
        return f'<link rel="modulepreload" href="{address}">'
    return f'<link rel="preload" as="fetch" crossorigin href="{address}">'
