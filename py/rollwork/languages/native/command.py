"""C and C++ on the command line, with this machine's compiler."""

import re
import shutil
import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from rollwork.checking.runner import Outcome, Runner
from rollwork.languages.base import Computer, Solution
from rollwork.languages.native.crashes import explained, first_line, remarks_on
from rollwork.languages.native.source import HERE, Suffix, Unit, compile_error, unit_of
from rollwork.languages.shared_state import SharedState

_COMPILERS = {"c": ("CC", "gcc", "clang", "cc"), "cpp": ("CXX", "g++", "clang++", "c++")}
_STANDARDS = {"c": ("gnu11", "gnu89"), "cpp": ("gnu++17", "gnu++11", "gnu++20")}
"""Judges offer a choice, so a solution needs to compile as only one of these."""
_LINKING = {
    "linux": ("-no-pie",),  # So that an address means the same in every run.
    "darwin": ("-Wl,-stack_size,0x10000000",),
    "win32": ("-Wl,--stack,268435456",),
}
_GETS = '#ifdef __cplusplus\nextern "C"\n#endif\nchar *gets(char *);\n'


def command(solution: Solution, host: Computer, suffix: Suffix) -> Runner:
    setting, *names = _COMPILERS[suffix]
    compiler = host.find(*names, setting=setting)
    unit = unit_of(solution, suffix)
    if re.search(r"\bgets\s*\(", unit.source):
        unit = unit._replace(before=_GETS + unit.before)
    said = _compile(solution, unit, host, compiler)
    program = _link(solution, unit, host, compiler)
    remarks = remarks_on(unit, program.read_bytes(), said)

    @cache
    def line_of(place: str) -> int | None:
        if not (addr2line := shutil.which("addr2line")):
            return None
        addresses = place.strip(",").split(",")
        return first_line(unit, host.compile([addr2line, "-i", "-e", str(program), *addresses])[1])

    def explain(outcome: Outcome) -> Outcome:
        # Looking addresses up takes a process, and a run that ended well needs none.
        return explained(outcome, unit, remarks, line_of if outcome.failure else lambda _: None)

    runner = host.process_for_each([str(program)], explain=explain)
    return SharedState(solution.problem, runner) if unit.is_harnessed else runner


def _compile(solution: Solution, unit: Unit, host: Computer, compiler: Sequence[str]) -> str:
    """Gives the warnings."""
    folder = host.folder
    (folder / "spare" / "bits").mkdir(parents=True, exist_ok=True)
    shutil.copyfile(HERE / "stdcxx.h", folder / "spare" / "bits" / "stdc++.h")
    for name, text in unit.files().items():
        (folder / name).write_text(text, encoding="utf-8", errors="replace")
    start = [*compiler, "-O2", "-gdwarf-4", "-g1", "-fsanitize=bounds", "-idirafter", "spare"]
    start += ["-iquote", solution.folder]
    end = ["-c", unit.root, "-o", "solution.o"]
    messages = []
    for standard in _STANDARDS[unit.suffix]:
        is_compiled, said = host.compile([*start, f"-std={standard}", *end])
        if is_compiled:
            return said
        messages.append(said)
    raise compile_error(solution, unit, messages[0])


def _link(solution: Solution, unit: Unit, host: Computer, compiler: Sequence[str]) -> Path:
    program = host.folder / ("solution.exe" if sys.platform == "win32" else "solution")
    # g++ forgets the language after each file.
    ours = "-x", "c", str(HERE / "bounds.c"), "-x", "c", str(HERE / "signals.c"), "-x", "none"
    flags = "-w", "-lm", *_LINKING.get(sys.platform, ())
    is_linked, said = host.compile([*compiler, "solution.o", *ours, "-o", str(program), *flags])
    if not is_linked:
        raise compile_error(solution, unit, said.replace(f"{host.folder}/", ""))
    return program
