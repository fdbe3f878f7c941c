"""Check problems of testcase.ac's collection in the page, as a user would.

The solution is a problem's second reference, or else its first, which shows that tests can be made
and answered. Any verdict but a pass is a false alarm.
"""

import argparse
import json
import tempfile
from collections import Counter
from pathlib import Path
from time import monotonic
from typing import Any

from playwright.sync_api import sync_playwright

from rollwork.checking.progress import DEFAULT_TESTS
from rollwork.languages.catalogue import by_suffix
from rollwork.problems.catalogue import PROBLEMS
from rollwork.site.build import build
from rollwork.site.collection import pack
from rollwork.tasks.collection import Collection, text_of
from tests.support.page import LAUNCH, App
from tests.support.site import serving
from tools.collection import runnable

_LONGEST_CHECK_MS = 600_000
_FAR_ENOUGH = """(share) => {
  const { verdict } = document.querySelector('#verdict').dataset;
  const isTesting = /^Test/.test(document.querySelector('#check-status').textContent);
  const isFar = isTesting && document.querySelector('#check-bar').value >= share;
  return verdict && (verdict !== 'running' || isFar) && verdict;
}"""


def check(app: App, collection: Collection, id: str, tests: int) -> dict[str, Any]:
    references = [p for p in sorted(collection.folders[id].glob("correct*")) if by_suffix(p.name)]
    app.page.evaluate("id => location.hash = `problem=${id}`", id)
    app[f"#problem option[value='{id}']:checked"].wait_for(state="attached")
    if id not in PROBLEMS:
        app["#files-form"].wait_for()
    if not references:
        return {"result": "says why not", "said": app["#problem-fault"].inner_text()}
    path, started = references[:2][-1], monotonic()
    app.begin_check(text_of(path), name=path.name)
    waiting = app.page.wait_for_function(
        _FAR_ENOUGH, arg=tests / DEFAULT_TESTS, polling=100, timeout=_LONGEST_CHECK_MS
    )
    verdict = waiting.json_value()
    row = {"solution": path.name, "is_second": len(references) > 1}
    row |= {"seconds": round(monotonic() - started, 1)}
    app["#stop"].evaluate("button => button.click()")
    if verdict in ("running", "passed"):
        return {"result": "passed", **row}
    said = app["#result"].inner_text() + app["#any-stage"].inner_text()
    return {
        "result": "says why not" if verdict == "stopped" else verdict,
        **row,
        "said": said[:900],
    }


def measure(site: Path, collection: Collection, ids: list[str], tests: int, results: Path) -> None:
    with serving({"rollwork": site}) as origin, sync_playwright() as playwright:
        context = playwright.chromium.launch(**LAUNCH).new_context(service_workers="block")
        context.set_default_timeout(_LONGEST_CHECK_MS)
        app = App(context.new_page()).open(f"{origin}/rollwork/")
        app.open_checker()
        for id in ids:
            row = {"problem": id, **check(app, collection, id, tests)}
            with results.open("a", encoding="utf-8") as file:
                print(json.dumps(row, ensure_ascii=False), file=file)


def main() -> None:
    parser = argparse.ArgumentParser(prog="collection_in_page.py", description=__doc__)
    parser.add_argument("clone", type=Path)
    parser.add_argument("results", type=Path, help="a file of JSON lines; a run goes on from it")
    parser.add_argument("--count", type=int, default=50, help="of the command line's 200")
    parser.add_argument("--tests", type=int, default=30, help="a check is stopped after so many")
    parser.add_argument("--site", type=Path, help="one built with this clone; default: a new one")
    options = parser.parse_args()
    collection = Collection(options.clone)
    options.results.touch()

    def rows() -> list[dict[str, Any]]:
        return [json.loads(line) for line in options.results.read_text("utf-8").splitlines()]

    done = {row["problem"] for row in rows()}
    ids = [id for id in runnable(collection, 200)[: options.count] if id not in done]
    with tempfile.TemporaryDirectory() as scratch:
        if not (site := options.site):
            build(site := Path(scratch), collection=pack(collection))
        measure(site, collection, ids, options.tests, options.results)
    for result, count in Counter(row["result"] for row in rows()).most_common():
        print(f"{result}: {count}")


if __name__ == "__main__":
    main()
