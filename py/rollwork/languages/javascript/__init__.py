"""JavaScript, as solutions for Node are written."""

import sys
from functools import partial

from rollwork.checking.runner import Outcome, Runner
from rollwork.languages.base import Computer, Language, Solution
from rollwork.languages.javascript.crashes import compile_error, explained
from rollwork.languages.javascript.page import JavaScriptRuntime
from rollwork.languages.javascript.recorder import rewrite
from rollwork.languages.javascript.source import HERE, method_of, script_of
from rollwork.languages.javascript.tools import as_tool
from rollwork.languages.recording.recorder import rewriting_recorder
from rollwork.languages.shared_state import SharedState

_STACK_KB = 900 if sys.platform == "win32" else 50_000
"""Node crashes if it is promised more than the system gives, and on Windows that is 1 MB."""


def command(solution: Solution, host: Computer) -> Runner:
    script = host.folder / "solution.js"
    script.write_text(script_of(solution), encoding="utf-8", errors="replace")
    node = [*host.find("node", "nodejs", setting="NODE"), f"--stack-size={_STACK_KB}"]
    launch = [*node, "--max-old-space-size=1024", str(HERE / "launcher.cjs"), str(script)]
    is_compiled, said = host.compile([*launch, "--check"])
    if not is_compiled:
        raise compile_error(solution, Outcome("", said))
    # V8 reserves far more than it uses, so it is left to keep its own limit.
    explain = partial(explained, solution)
    runner = host.process_for_each(launch, limits_memory=False, explain=explain)
    return SharedState(solution.problem, runner) if method_of(solution) else runner


LANGUAGE = Language(
    id="javascript",
    name="JavaScript",
    suffixes=(".js", ".cjs", ".mjs"),
    signs=(
        r"\brequire\s*\(\s*['\"`]|^import\b.*\bfrom\s*['\"]",
        r"\bconsole\.log\b|\bprocess\.std(?:in|out)\b",
        r"\bfunction\b\s*\w*\s*\(|\)\s*=>",
        r"^\s*(?:let|const)\s+(?:\w+\s*=|[\[{])",
    ),
    command=command,
    as_tool=as_tool,
    page=JavaScriptRuntime,
    warms_up=True,
    recorder=partial(rewriting_recorder, "javascript", rewrite),
)
