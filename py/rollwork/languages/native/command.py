"""C and C++ on the command line, with this machine's compiler."""

import re
import shutil
import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from rollwork.checking.runner import Outcome, Runner
from rollwork.languages.base import Computer, Solution
from rollwork.languages.native.compile_errors import compile_error
from rollwork.languages.native.crashes import explained, first_line, remarks_on
from rollwork.languages.native.source import HERE, Suffix, Unit, unit_of
from rollwork.languages.shared_state import SharedState
from rollwork.sentences import tr

_COMPILERS = {"c": ("CC", "gcc", "clang", "cc"), "cpp": ("CXX", "g++", "clang++", "c++")}
_STANDARDS = {"c": ("gnu11", "gnu89"), "cpp": ("gnu++17", "gnu++11", "gnu++20")}
"""Judges offer a choice, so a solution needs to compile as only one of these."""
_LEETCODE_STANDARDS = {"c": ("gnu11",), "cpp": ("gnu++2b", "gnu++17")}
"""The second is for a compiler that does not know the first."""
_CPP23 = re.compile(
    r"\(\s*this\s+\w|<(?:print|format)>|\bstd::(?:print|format)|\.contains\b"
    r"|\branges::(?:contains|fold_|iota|to\b)|\bviews::(?:zip|enumerate|adjacent|pairwise|chunk)"
)
_CPP20 = re.compile(r"\b(?:ranges|views|numbers)::|\bconcept\s|<=>")
"""Code that shows these is tried as C++20 first, which saves the time of two refusals."""
_MAY_BE_OLD = tr(
    "This code seems to use C++23, and the compiler on this computer may be too old for it. If the "
    "judge compiles it, set `CXX` to GCC 14 or later, or check it in the page."
)
_LINKING = {
    "linux": ("-no-pie",),  # So that an address means the same in every run.
    "darwin": ("-Wl,-stack_size,0x10000000",),
    "win32": ("-Wl,--stack,268435456",),
}
_LIGHT = "-Og", "-fwhole-program"
"""The quickest way to compile testlib, most of which is then dropped unused."""
_GETS = '#ifdef __cplusplus\nextern "C"\n#endif\nchar *gets(char *);\n'


def command(solution: Solution, host: Computer, suffix: Suffix) -> Runner:
    setting, *names = _COMPILERS[suffix]
    compiler = host.find(*names, setting=setting)
    unit = unit_of(solution, suffix)
    if re.search(r"\bgets\s*\(", unit.source):
        unit = unit._replace(before=_GETS + unit.before)
    is_sanitised = unit.is_harnessed and _has_sanitizer(host, compiler)
    if is_sanitised:
        compiler = [*compiler, "-fsanitize=address"]
    unit, said = _compile(solution, unit, host, compiler)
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

    # AddressSanitizer reserves terabytes of addresses, and keeps a limit of its own.
    runner = host.process_for_each([str(program)], limits_memory=not is_sanitised, explain=explain)
    return SharedState(solution.problem, runner) if unit.is_harnessed else runner


def _has_sanitizer(host: Computer, compiler: Sequence[str]) -> bool:
    """LeetCode uses AddressSanitizer, whose library is often installed apart from the compiler."""
    (host.folder / "empty.c").write_text("int main(void) { return 0; }\n")
    trial = [*compiler, "-fsanitize=address", "-x", "c", "empty.c", "-o", "empty"]
    return sys.platform == "linux" and host.compile(trial)[0]


def _compile(
    solution: Solution, unit: Unit, host: Computer, compiler: Sequence[str]
) -> tuple[Unit, str]:
    """Gives what was compiled, and the warnings."""
    folder = host.folder
    (folder / "spare" / "bits").mkdir(parents=True, exist_ok=True)
    shutil.copyfile(HERE / "stdcxx.h", folder / "spare" / "bits" / "stdc++.h")
    watched = _LIGHT if unit.is_light else ("-O2", "-gdwarf-4", "-g1", "-fsanitize=bounds")
    start = [*compiler, *watched, "-idirafter", "spare", "-idirafter", "."]
    start += ["-Wformat", "-iquote", solution.folder]
    if unit.suffix == "c":  # Our checks make a function longer, so an `inline` one may be called.
        start.append("-fgnu89-inline")
    is_new = unit.suffix == "cpp" and _CPP23.search(unit.source)
    standards = (*_STANDARDS[unit.suffix], *(["gnu++2b"] if is_new else []))
    if unit.is_harnessed:
        standards = _LEETCODE_STANDARDS[unit.suffix]
    elif unit.suffix == "cpp" and (unit.is_light or _CPP20.search(unit.source)):
        standards = tuple(dict.fromkeys(("gnu++20", *standards)))
    messages = []
    for standard in standards:
        for form in dict.fromkeys((unit, unit.as_written())):
            for name, text in form.files().items():
                (folder / name).write_text(text, encoding="utf-8", errors="replace")
            end = f"-std={standard}", "-c", form.root, "-o", "solution.o"
            is_compiled, said = host.compile([*start, *end])
            if is_compiled:
                return form, said
            if "rollwork_input" not in said:  # Then the rewriting is neither at fault nor shown.
                break
        if not re.search(rf"error: .*-std={re.escape(standard)}", said):
            messages.append(said)
            if unit.is_harnessed:
                break
    raise compile_error(solution, unit, [*messages, said][0], _MAY_BE_OLD if is_new else None)


def _link(solution: Solution, unit: Unit, host: Computer, compiler: Sequence[str]) -> Path:
    program = host.folder / ("solution.exe" if sys.platform == "win32" else "solution")
    # g++ forgets the language after each file.
    ours = "-x", "c", str(HERE / "bounds.c"), "-x", "c", str(HERE / "signals.c"), "-x", "none"
    flags = ["-w", "-lm", *_LINKING.get(sys.platform, ())]
    if re.search(r"\b(?:mmap|fstat)\b", unit.source):  # Fast input for judges that give a file.
        flags.append("-DROLLWORK_INPUT_IS_FILE")
    is_linked, said = host.compile([*compiler, "solution.o", *ours, "-o", str(program), *flags])
    if not is_linked:
        raise compile_error(solution, unit, said.replace(f"{host.folder}/", ""))
    return program
