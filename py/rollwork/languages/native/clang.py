"""Making the page's Clang, with libc++ and for WebAssembly, accept what a judge's GCC does."""

import re
from collections.abc import Iterator

from rollwork.languages.native.source import Unit
from rollwork.languages.scanning import code_only
from rollwork.sentences import Sentence, tr

_TOLERATED = (
    "c++11-narrowing implicit-function-declaration implicit-int incompatible-pointer-types "
    "incompatible-function-pointer-types int-conversion non-pod-varargs register "
    "reserved-user-defined-literal return-mismatch"
)
_FLAGS = {
    "c": "clang -std=gnu11 -fwrapv",
    "cpp": "clang++ @cpp.flags -Xclang -fno-validate-pch -include-pch prelude.pch",
}
_WATCHING = (
    "-gline-tables-only -fsanitize=array-bounds,null -fsanitize-ignorelist=library.txt "
    "-fsanitize-coverage=bb,no-prune,trace-pc -fsanitize-coverage-ignorelist=library.txt"
)
_POSIX = (  # Templates include headers such as `signal.h`, which WASI refuses without these.
    "-D_WASI_EMULATED_MMAN -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL"
)
_LINKING = (
    "solution.o bounds.o support.o -lc-printscan-long-double "
    "-lwasi-emulated-process-clocks -lwasi-emulated-signal "
    "-Wl,--stack-first,--max-memory=1073741824,--export=__stack_pointer"
)
_OPTIMISED = "-O2 -fno-strict-aliasing -fno-finite-loops"
_BESIDE = {
    "library.txt": "src:/usr/*\nfun:_ZNSt*\nfun:_ZNKSt*\nfun:_ZSt*\n",
    "bits/stdc++.h": "",  # It is in the precompiled header.
    "setjmp.h": "",  # WASI's own is an error, even if nothing in it is used.
}
_C_HEADERS = "".join(f"#include <{name}.h>\n" for name in ("stdio", "stdlib", "string", "time"))

_AMBIGUOUS = r"^(?:\./)?{file}:(\d+):(\d+): error: reference to '(\w+)' is ambiguous"
_TAKEN = re.compile(
    r"error: (?:redefinition of|conflicting types for|typedef redefinition.*?) '(\w+)'.*\n"
    r"(?:(?!.*error: ).*\n)*?/usr/.*note: previous"
)
_LINKED_TWICE = re.compile(r"(symbol type mismatch|duplicate symbol|signature mismatch): (\w+)")
_VARIABLE_ARRAY = r"^(?:\./)?{file}:(\d+):(\d+): error: variable-sized object may not be init"
_INITIALISED = re.compile(rb"(\w+)((?:\s*\[[^=;{]*\])+)\s*=?\s*\{[\s{]*([^,;{}]*)[\s,}]*\}")
_LONG = re.compile(
    r"(?<!long )\blong\b(?! (?:long|double))|\bU?LONG_M(?:AX|IN)\b|\b\d+[uU]?[lL] ?(?:<<|\*)"
)
_WRONG_WIDTH = re.compile(r"format specifies type '(.*?)'.* but the argument has type (.*)")
_ONLY_GCC = re.compile(
    r"'(?:ext|tr1|bits)/.*' file not found|'\w*intrin\.h'|_Find_(?:first|next)|__gnu_"
    r"|variable-sized object may not|function definition is not allowed here|^/usr/.*#error"
    r"|undefined symbol: (?:__|pthread|_Unwind|mmap|setrlimit)|'jmp_buf'|'RLIMIT_",
    re.M,
)

OUR_COMPILER = tr(
    "The page compiles with Clang for WebAssembly, and a judge’s GCC may accept this. Check it on "
    "the command line."
)
NO_CATCHING = tr(
    "The page cannot catch C++ exceptions, so this may not fail on a judge. Check it on the "
    "command line."
)


def compiling(unit: Unit, *, optimised: bool) -> list[str]:
    warnings = [f"-Wno-{name}" for name in _TOLERATED.split()]
    flags = f"{_FLAGS[unit.suffix]} {_WATCHING} {_POSIX} {_OPTIMISED if optimised else '-O0'}"
    return [*flags.split(), *warnings, "-I.", "-ferror-limit=0", "-c", unit.root, "-o", "-"]


def linking(unit: Unit, *, optimised: bool) -> list[str]:
    driver, stack = _FLAGS[unit.suffix].split()[0], 2**28 if optimised else 2**23
    return [driver, *_LINKING.split(), f"-Wl,-z,stack-size={stack}", "-o", "-"]


def files(unit: Unit) -> dict[str, str]:
    return _BESIDE | unit.files()


def mended(unit: Unit, said: str) -> Unit:
    """The unit without those causes of `said` that a judge would not have. Lines stay in place."""
    lines = [line.encode() for line in unit.source.split("\n")]  # A column counts bytes.
    before = unit.before
    # Every header is included here, so a global called `map` or `y1` meets one of the library's.
    ambiguous = re.findall(_AMBIGUOUS.format(file=unit.name), said, re.M)
    for row, column, name in sorted({(int(r) - 1, int(c) - 1, n) for r, c, n in ambiguous})[::-1]:
        if lines[row].startswith(name.encode(), column):
            lines[row] = lines[row][:column] + b" ::" + lines[row][column:]
        else:  # It is inside a macro.
            before += _renaming(name)
    before += "".join(map(_renaming, _TAKEN.findall(said)))
    # Unlike a judge's, this C library minds if a solution has its own `link` or `read`.
    code = code_only(unit.source)
    for clash, name in _LINKED_TWICE.findall(said):
        is_own = "symbol" in clash or re.search(rf"\b{name}\s*\([^;{{}}()]*\)\s*\{{", code)
        if is_own and name != "main" and _renaming(name) not in before:
            before += _renaming(name)
    if unit.suffix == "cpp" and not ambiguous:
        arrays = re.findall(_VARIABLE_ARRAY.format(file=unit.name), said, re.M)
        for row, column in sorted({(int(r) - 1, int(c) - 1) for r, c in arrays})[::-1]:
            lines[row] = _filled_by_hand(lines[row], column)
    # WebAssembly cannot call a function through a guess at its type.
    if unit.suffix == "c" and "function signature mismatch" in said and _C_HEADERS not in before:
        before += _C_HEADERS
    return unit._replace(source=b"\n".join(lines).decode(), before=before)


def _filled_by_hand(line: bytes, column: int) -> bytes:
    """`seen[n] = {0}`, which only GCC allows, as a second declarator that fills the first."""

    def filled(found: re.Match[bytes]) -> bytes:
        if not found.start() <= column < found.end():
            return found[0]
        name, sizes, value = found.groups()
        first = name + b"[0]" * (1 + len(re.findall(rb"\]\s*\[", sizes)))
        steps = b"memset(%b, 0, sizeof %b), %b = %b" % (name, name, first, value.strip() or b"{}")
        return b"%b%b, *%b_filled = (%b, nullptr)" % (name, sizes, name, steps)

    return _INITIALISED.sub(filled, line)


def _renaming(name: str) -> str:
    return f"#undef {name}\n#define {name} {name}_\n"


def compile_notes(said: str) -> list[Sentence]:
    return [OUR_COMPILER] if _ONLY_GCC.search(said) else []


def differences(unit: Unit, said: str) -> Iterator[Sentence]:
    """Why any run of this program might go otherwise on a judge."""
    if _LONG.search(" ".join(code_only(unit.source).split())):
        yield tr(
            "In the page `long` has 32 bits, and on a judge 64, so this may not fail there. Write "
            "`long long`, or check it on the command line."
        )
    if any(("long long" in a) != ("long long" in b) for a, b in _WRONG_WIDTH.findall(said)):
        yield tr(
            "A format of printf or scanf does not match the size of its value. A judge may let "
            "that pass, but the page cannot: use `%lld` for `long long`, and only for that."
        )
    if "function signature mismatch" in said:
        yield tr("A function is called without being declared, which only the page cannot do.")
