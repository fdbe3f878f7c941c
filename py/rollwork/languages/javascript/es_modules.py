"""An ES module as the body of a function, which both hosts can run anew for each test."""

import re

from rollwork.languages.scanning import code_only

_START = r"(?:^|(?<=;))[ \t]*"
_IMPORT = re.compile(
    _START + r"""import\b\s*(?:([\w$\s,*{}]+?)\s*\bfrom\s*)?(?P<name>['"].*?['"])""", re.M
)
_EXPORT = re.compile(
    _START + r"export\b\s*(?:\{[^}]*\}|(?P<default>default\b)|(?=[a-z]))",
    re.M,
)
_DECLARATION = re.compile(r"\s*(?:(?:async\s+)?function\b[\s*]*|class\s+(?!extends\b))[\w$]")
_META = re.compile(r"(?<![\w$.])import\.meta\b")
_ON_DEMAND = re.compile(r"(?<![\w$.])import(?=\s*\()")

_IMPORT_META = (
    "const $meta = { url: $require('url').pathToFileURL(__filename).href, "
    "filename: __filename, dirname: __dirname, main: true };"
)
_IMPORT_FUNCTION = (
    "const $import = async (name) => ({ ...$require(name), default: $require(name) });"
)


def as_function_body(source: str) -> tuple[str, str, bool]:
    """Code for a scope round the body, the body, and whether the source is a module at all.

    Every line keeps its number. The first part is one line, and needs CommonJS's parameters.
    """
    code = code_only(source)
    edits: list[tuple[int, int, str]] = []
    bindings = []
    # The pattern needs the quotes, and must not see comments between the names.
    for number, found in enumerate(_IMPORT.finditer(_with_names_of_modules(source, code))):
        # An import comes before all else, wherever it stands, as a function's declaration does.
        fetch = f"$import{number}"
        edits.append((*found.span(), f"function {fetch}() {{ return $require({found['name']}); }}"))
        targets = _targets(found[1] or "")
        bindings += [f"const {each} = {fetch}();" for each in targets] or [f"{fetch}();"]
    for found in _EXPORT.finditer(code):
        is_value = found["default"] and not _DECLARATION.match(code, found.end())
        edits.append((*found.span(), "exports.default =" if is_value else ""))
    is_module = bool(edits or _META.search(code))
    edits += [(*found.span(), "$import") for found in _ON_DEMAND.finditer(code)]
    for start, end, text in sorted(edits, reverse=True):
        source = source[:start] + text + "\n" * source.count("\n", start, end) + source[end:]

    around = "const $require = require;" + _IMPORT_FUNCTION
    if is_module and _META.search(source):  # In a template string too.
        around, source = around + _IMPORT_META, _META.sub("$meta", source)
    return around, "".join(bindings) + source, is_module


def _with_names_of_modules(source: str, code: str) -> str:
    """The code alone, but with the strings that follow `import` and `from`."""
    for found in re.finditer(r"""\b(?:import|from)\s*(['"][^'"\n]+['"])""", source):
        if code[found.start()] != " ":
            code = code[: found.start(1)] + found[1] + code[found.end(1) :]
    return code


def _targets(clause: str) -> list[str]:
    """What `const` is to declare for `fs, { a as b }` or `* as fs`."""
    clause = re.sub(r"\*\s*as\b", "", " ".join(clause.split()))
    defaults = re.findall(r"\bdefault as ([\w$]+)", clause)
    clause = re.sub(r"\bdefault as [\w$]+ ?,?", "", clause)
    return [*defaults, *re.findall(r"\{[^}]*\}|[\w$]+", clause.replace(" as ", ": "))]
