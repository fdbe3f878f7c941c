"""The first example with its output and picture, built into the HTML to show until Python is up."""

import io
from collections.abc import Mapping
from gettext import GNUTranslations, NullTranslations
from html import escape
from pathlib import PurePath

from rollwork.drawing.stage import draw
from rollwork.problems.catalogue import FIRST_PROBLEM
from rollwork.problems.document import read_as
from rollwork.sentences import translated, use_catalogue


def filled_in(page: str, files: Mapping[str, bytes]) -> str:
    """English stands in its place. `boot.js` swaps in the template for the language and width."""
    document = read_as(FIRST_PROBLEM, FIRST_PROBLEM.examples[0].text)
    step = FIRST_PROBLEM.model.trace(document.cases[0]).at(0)
    catalogues: dict[str, NullTranslations] = {
        PurePath(name).stem: GNUTranslations(io.BytesIO(content))
        for name, content in files.items()
        if name.endswith(".mo")
    }
    templates = []
    for code, catalogue in (catalogues | {"en": NullTranslations()}).items():
        use_catalogue(catalogue)
        for shape in "wide", "narrow":
            picture = draw(step.scene, narrow=shape == "narrow")
            caption = escape(translated(step.caption))
            templates.append(
                f'<template id="first-{code}-{shape}" data-caption="{caption}">{picture}</template>'
            )
    slots = {
        "input": escape(document.source.text),
        "output": escape(document.output),
        "picture": draw(step.scene),
        "caption": escape(step.caption),
        "cases": f"/ {len(document.cases)}",
        "templates": "".join(templates),
    }
    for name, content in slots.items():
        page = page.replace(f"<!-- build: {name} -->", content)
    return page.replace("<html ", "<html data-first-screen ")
