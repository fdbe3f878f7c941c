"""The pages of `docs/` as HTML, for the built site's visitors."""

import re
from html import escape

from rollwork.site.npm import NoRuntimeError
from rollwork.site.sources import ROOT

FOLDER = "manual"

_PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><title>{title} · Rollwork</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="../{static}icon.svg">
<link rel="stylesheet" href="../{static}theme.css">
<link rel="stylesheet" href="../{static}manual.css">
<nav><a href="../"><b>Rollwork</b></a>{menu}</nav>
<main>{body}</main>
"""


def pages(static: str) -> dict[str, bytes]:
    """`static` is the address of the site's styles."""
    try:
        from markdown_it import MarkdownIt
    except ImportError:
        raise NoRuntimeError("building the site needs markdown-it-py, from pip") from None
    texts = {path.stem: path.read_text(encoding="utf-8") for path in ROOT.glob("docs/*.md")}
    titles = {name: escape(text.partition("\n")[0].lstrip("# ")) for name, text in texts.items()}
    names = sorted(texts, key=lambda name: (name != "page", titles[name]))
    menu = "".join(f'<a href="{name}.html">{titles[name]}</a>' for name in names)
    files = {}
    for name in names:
        body = MarkdownIt("js-default").render(texts[name])
        body = re.sub(r'(href="[\w-]+)\.md', r"\1.html", body)
        body = re.sub(r"<(h\d)>(.*?)<", _with_anchor, body)
        page = _PAGE.format(title=titles[name], static=static, menu=menu, body=body)
        files[f"{FOLDER}/{name}.html"] = page.encode()
    return files


def _with_anchor(heading: re.Match[str]) -> str:
    anchor = re.sub(r"[^\w -]", "", heading[2].lower()).replace(" ", "-")
    return f'<{heading[1]} id="{anchor}">{heading[2]}<'
