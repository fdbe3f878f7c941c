"""The page's runtimes for each language, driven without the panel."""

import json
from types import SimpleNamespace

from tests.support.page import PATIENCE

# It takes the place of `py/main.py`.
_MAIN = """
import asyncio, io, json, zipfile
from pyodide.ffi import create_proxy
from pyscript import config, window

runtimes = {}

async def answer(request):
    if not runtimes:
        for address in config["rollwork"].get("later", {}).values():
            content = await (await window.fetch(address)).arrayBuffer()
            zipfile.ZipFile(io.BytesIO(content.to_bytes())).extractall(".")
        from rollwork.languages.catalogue import LANGUAGES
        from rollwork.web.check.worker import PageBrowser
        browser = PageBrowser()
        for language in LANGUAGES.values():
            runtimes[language.suffixes[0][1:]] = language.page(browser)
    from rollwork.checking import wording
    from rollwork.checking.pipeline import check
    from rollwork.checking.progress import Budget
    from rollwork.checking.runner import Job
    from rollwork.languages.base import CompileError, Solution
    from rollwork.problems.kits import KITS
    from rollwork.tasks.built_in import built_in
    from rollwork.languages.workers import UnavailableError

    name, problem, source, what = json.loads(request)
    runtime, kit, heard = runtimes[name.rpartition(".")[2]], KITS[problem], []
    try:
        await runtime.start(lambda *progress: heard.append(progress))
        runner = await runtime.load(Solution(kit.problem, source, name))
        if isinstance(what, int):
            result = await anext(check(built_in(problem), runner, Budget(what)))
            run, mistake = result.counterexample, result.mistakes.whole
            fields = {
                **result.outcome._asdict(), "verdict": result.verdict, "tests": result.tests,
                "input": run and run.input, "expected": run and run.expected,
                "got": run and run.answer, "notes": wording.notes(result),
                "mistake_id": mistake and mistake.id,
            }
        else:
            fields = (await runner.run([Job(*job) for job in what]))[-1]._asdict()
    except CompileError as error:
        fields = {**error.outcome._asdict(), "verdict": "compile-error"}
    except UnavailableError as error:
        fields = {"unavailable": str(error)}
    return json.dumps({**fields, "progress": heard}, default=repr)

window.answer = create_proxy(lambda request: asyncio.ensure_future(answer(request)))
window.document.body.dataset.state = "ready"
"""


class Runtimes:
    def __init__(self, page, address):
        self.page = page
        page.context.route("**/py/main.py", lambda route: route.fulfill(body=_MAIN))
        page.goto(address)
        page.locator("body[data-state=ready]").wait_for(timeout=PATIENCE)

    def _ask(self, *request):
        answer = self.page.evaluate("(request) => answer(request)", json.dumps(request))
        return SimpleNamespace(**json.loads(answer))

    def run(self, name, problem_id, source, *inputs, seconds=20):
        """The outcome for the last input."""
        return self._ask(name, problem_id, source, [(text, seconds, 100_000) for text in inputs])

    def check(self, name, problem_id, source, tests=500):
        return self._ask(name, problem_id, source, tests)
