"""For each language, code that reads a problem's input and does no more."""

from string import Template
from textwrap import indent

from rollwork.problems.kits import KITS
from rollwork.problems.layout import Layout, Length, Part, numbers
from rollwork.problems.starters.dialects import DIALECTS, Dialect


def starter(problem_id: str, language_id: str) -> str:
    kit, dialect = KITS[problem_id], DIALECTS[language_id]
    judge = kit.problem.judge
    if judge.method:
        return kit.starters[language_id]
    body = kit.starters.get(language_id) or _reading(kit.problem.format.layout, dialect)
    frame = (judge.output_variable and dialect.get("program with output file")) or dialect[
        "program"
    ]
    return _around(body, frame, java_class=judge.java_class, output_variable=judge.output_variable)


def _reading(layout: Layout, dialect: Dialect) -> str:
    code = "\n".join(_code(part, dialect) for part in layout.parts)
    if layout.cases != "one":
        code = _around(code, dialect[layout.cases])
    if layout.cases == "counted":
        code = f"{_code(numbers('t'), dialect)}\n{code}"
    return dialect.get("opening", "") + code


def _code(part: Part, dialect: Dialect) -> str:
    if part.kind == "numbers":
        names, each = part.name.split(), Template(dialect.get("each number", ""))
        template = (len(names) == 1 and dialect.get("number")) or dialect["numbers"]
        return Template(template).substitute(
            names=", ".join(names),
            formats=" ".join("%d" for _ in names),
            each="".join(each.substitute(name=name) for name in names).removesuffix(", "),
        )
    (length, most), (width, widest) = _and_its_limit(part.length), _and_its_limit(part.width)
    # A language that reads word by word needs no template of its own for a column.
    code = Template(dialect.get(part.kind, dialect["row"]))
    return code.substitute(name=part.name, length=length, most=most, width=width, widest=widest)


def _and_its_limit(length: Length) -> tuple[str, int]:
    return (str(length), length) if isinstance(length, int) else length


def _around(body: str, template: str, **values: str) -> str:
    """The body takes the place of the line `$body`, as deep as that is indented."""
    margin = template.partition("$body")[0].rpartition("\n")[2]
    return Template(template).substitute(values, body=indent(body, margin).lstrip())
