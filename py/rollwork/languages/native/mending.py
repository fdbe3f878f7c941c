"""Changing a solution until the page's Clang takes it as a judge's GCC does. Lines stay in place.

Each mend answers something that Clang has said, so a solution that needs none is compiled once.
"""

import re
from collections.abc import Callable

from rollwork.languages.native.source import Unit
from rollwork.languages.native.wide_long import with_wide_long
from rollwork.languages.scanning import code_only

_PLACE = r"^(?:\./)?solution\.\w+:(\d+):(\d+): "
_AMBIGUOUS = re.compile(_PLACE + r"error: reference to '(\w+)' is ambiguous", re.M)
_TAKEN = re.compile(
    r"error: (?:redefinition of|conflicting types for|typedef redefinition.*?) '(\w+)'.*\n"
    r"(?:(?!.*error: ).*\n)*?/usr/.*note: previous"
)
_LINKED_TWICE = re.compile(r"(symbol type mismatch|duplicate symbol|signature mismatch): (\w+)")
_C_HEADERS = "".join(f"#include <{name}.h>\n" for name in ("stdio", "stdlib", "string", "time"))
_UNKNOWN = re.compile(r"error: (?:unknown type name|use of undeclared identifier) '(\w+)'")
_GLIBC_TYPES = {
    "uint": "unsigned",
    "ushort": "unsigned short",
    "ulong": "unsigned long long",
    **{f"{start}int{n}_t": f"__INT{n}_TYPE__" for start in ("", "__") for n in (8, 16, 32, 64)},
    **{f"{start}int{n}_t": f"__UINT{n}_TYPE__" for start in ("u_", "__u") for n in (8, 16, 32, 64)},
}
"""A judge's `stdlib.h` brings these along."""
_VARIABLE_ARRAY = re.compile(_PLACE + r"error: variable-sized object may not be (init)", re.M)
_INITIALISED = re.compile(rb"(\w+)((?:\s*\[[^=;{]*\])+)\s*=?\s*\{[\s{]*([^,;{}]*)[\s,}]*\}")
_FORMAT = re.compile(_PLACE + r"warning: (format specifies type .*)", re.M)
_TYPES = re.compile(r"'([^']*)'\)? but the argument has .*'([^']*)'\)? \[")
_DEFINED_TWICE = re.compile(
    _PLACE + r"(?:error: (?:redefinition of|.* cannot be redeclared)|note: previous de)", re.M
)


def mended(unit: Unit, said: str, *, is_compiled: bool) -> Unit:
    """One kind of mend at a time, as each moves the columns that the others go by."""
    mends = [_own_names, _missing_declarations, _variable_arrays]
    mends += [_printed_widths] if is_compiled else [_overloads_for_long, _as_written]
    return next((new for mend in mends if (new := mend(unit, said)) != unit), unit)


def has_unmatched_format(said: str) -> bool:
    """Whether a value and its format differ in size here, but not on a judge."""
    types = [found.groups() for *_, text in _FORMAT.findall(said) if (found := _TYPES.search(text))]
    return any(
        _cast(wanted, given) or ("long long *" in wanted and re.search(r"(?<!long )long \*", given))
        for wanted, given in types
    )


def _at_each(
    unit: Unit, found: list[tuple[str, ...]], edit: Callable[[bytes, int, str], bytes]
) -> Unit:
    lines = [line.encode() for line in unit.source.split("\n")]  # A column counts bytes.
    for row, column, detail in sorted({(int(r) - 1, int(c) - 1, d) for r, c, d in found})[::-1]:
        lines[row] = edit(lines[row], column, detail)
    return unit._replace(source=b"\n".join(lines).decode())


def _own_names(unit: Unit, said: str) -> Unit:
    """Every header is included here, so a global called `map` or `y1` meets the library's. And
    unlike a judge's, this C library minds if a solution has its own `link` or `read`."""
    renamed = _TAKEN.findall(said)

    def qualified(line: bytes, column: int, name: str) -> bytes:
        if line.startswith(name.encode(), column):
            return line[:column] + b" ::" + line[column:]
        renamed.append(name)  # It is inside a macro.
        return line

    code = code_only(unit.source)
    for clash, name in _LINKED_TWICE.findall(said):
        is_own = "symbol" in clash or re.search(rf"\b{name}\s*\([^;{{}}()]*\)\s*\{{", code)
        if is_own and name != "main":
            renamed.append(name)
    unit = _at_each(unit, _AMBIGUOUS.findall(said), qualified)
    return _preceded(unit, [f"#undef {name}\n#define {name} {name}_\n" for name in renamed])


def _missing_declarations(unit: Unit, said: str) -> Unit:
    names = [name for name in _UNKNOWN.findall(said) if name in _GLIBC_TYPES]
    texts = [f"typedef {_GLIBC_TYPES[name]} {name};\n" for name in names]
    # WebAssembly cannot call a function through a guess at its type.
    if unit.suffix == "c" and "function signature mismatch" in said:
        texts.append(_C_HEADERS)
    return _preceded(unit, texts)


def _preceded(unit: Unit, texts: list[str]) -> Unit:
    new = [text for text in dict.fromkeys(texts) if text not in unit.before]
    return unit._replace(before=unit.before + "".join(new))


def _variable_arrays(unit: Unit, said: str) -> Unit:
    """`seen[n] = {0}`, which only GCC allows, as a second declarator that fills the first."""

    def edit(line: bytes, column: int, _: str) -> bytes:
        def filled(found: re.Match[bytes]) -> bytes:
            if not found.start() <= column < found.end():
                return found[0]
            name, sizes, value = found.groups()
            first = name + b"[0]" * (1 + len(re.findall(rb"\]\s*\[", sizes)))
            value = value.strip() or b"{}"
            steps = b"memset(%b, 0, sizeof %b), %b = %b" % (name, name, first, value)
            return b"%b%b, *%b_filled = (%b, nullptr)" % (name, sizes, name, steps)

        return _INITIALISED.sub(filled, line)

    return _at_each(unit, _VARIABLE_ARRAY.findall(said), edit) if unit.suffix == "cpp" else unit


def _printed_widths(unit: Unit, said: str) -> Unit:
    """A judge passes each value to `printf` in 64 bits, so a format of the wrong size spoils only
    its own value, if any. Here it would spoil all that follow."""

    def edit(line: bytes, column: int, warning: str) -> bytes:
        types = _TYPES.search(warning)
        end = _end_of_argument(code_only(line.decode("latin-1")), column)
        if not (types and end and (cast := _cast(*types.groups()))):
            return line
        return b"%b%b(%b)%b" % (line[:column], cast.encode(), line[column:end], line[end:])

    return _at_each(unit, _FORMAT.findall(said), edit)


def _cast(wanted: str, given: str) -> str:
    """What makes a value as wide as its format, keeping the bits that a judge would print."""
    is_integer = not re.search(r"[*[]|double|float", wanted + given)
    if not is_integer or ("long long" in wanted) == ("long long" in given):
        return ""
    if "long long" in given:
        return "(signed)"  # Not `int`, which is often defined as `long long`.
    return "(long long)" if "long" in given else "(long long)(unsigned)"


def _end_of_argument(code: str, start: int) -> int | None:
    if code[:start].rstrip()[-1:] not in ("", ",", "("):
        return None
    depth = 0
    for at, letter in enumerate(code[start:], start):
        if not depth and letter in ",);":
            return None if letter == ";" else at
        depth += (letter in "([{") - (letter in ")]}")
    return None


def _overloads_for_long(unit: Unit, said: str) -> Unit:
    """A function for `long` beside one for `long long` is left narrow. Nothing calls it now."""
    if unit.written is None:
        return unit
    lines, written = unit.source.split("\n"), unit.written.split("\n")
    for row in (int(row) - 1 for row, _ in _DEFINED_TWICE.findall(said)):
        if with_wide_long(written[row]) != written[row]:
            lines[row] = written[row]
    return unit._replace(source="\n".join(lines))


def _as_written(unit: Unit, said: str) -> Unit:
    return unit.as_written()
