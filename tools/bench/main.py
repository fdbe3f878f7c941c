"""Runs the sections of the benchmark, and fails if a target is missed."""

import os
import platform
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from playwright.sync_api import sync_playwright

from rollwork.site.build import build
from rollwork.site.collection import pack
from rollwork.tasks.collection import Collection
from tests.support.page import LAUNCH, App
from tests.support.site import serving
from tools.bench import (
    any_problem,
    checker,
    classroom,
    command_line,
    core,
    java,
    languages,
    page,
    start,
    typos,
)
from tools.bench.figure import Figure

SECTIONS = (
    "start",
    "page",
    "checker",
    "languages",
    "java",
    "class",
    "any-problem",
    "core",
    "command-line",
    "typos",
)


def figures(sections: Sequence[str], folder: Path) -> Iterator[Figure]:
    if set(sections) - {"core", "command-line", "typos"}:
        clone = os.environ.get(any_problem.CLONE) if "any-problem" in sections else None
        build(folder / "site", collection=pack(Collection(Path(clone))) if clone else None)
        folders = {"rollwork": folder / "site", **start.stock_page(folder)}
        with serving(folders) as origin, sync_playwright() as playwright:
            browser = playwright.chromium.launch(**LAUNCH)
            print(f"Chromium {browser.version}")
            if "start" in sections:
                yield from start.measure(browser, origin)
            in_page = {
                "page": page,
                "checker": checker,
                "languages": languages,
                "java": java,
                "class": classroom,
            }
            if clone:
                in_page["any-problem"] = any_problem
            elif "any-problem" in sections:
                print(f"Not measured: any-problem needs a clone, named by {any_problem.CLONE}")
            for name, section in in_page.items():
                if name in sections:
                    with browser.new_context(service_workers="block") as context:
                        yield from section.measure(
                            App(context.new_page()).open(f"{origin}/rollwork/")
                        )
    if "core" in sections:
        yield from core.measure(folder)
    if "command-line" in sections:
        yield from command_line.measure(folder)
    if "typos" in sections:
        yield from typos.measure()


def main(*sections: str) -> None:
    if set(sections) - set(SECTIONS):
        sys.exit(f"The sections are: {', '.join(SECTIONS)}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    missed = 0
    with tempfile.TemporaryDirectory() as folder:
        for figure in figures(sections or SECTIONS, Path(folder)):
            print(figure, flush=True)
            missed += figure.is_missed
    sys.exit(f"Targets missed: {missed}" if missed else 0)


main(*sys.argv[1:])
