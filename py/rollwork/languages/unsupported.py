"""Languages that judges take and Rollwork does not run, so that their code is called what it is."""

import re
from pathlib import PurePath
from typing import NamedTuple

from rollwork.languages.scanning import code_only
from rollwork.sentences import Sentence, tr


class Unsupported(NamedTuple):
    name: str
    suffixes: tuple[str, ...]
    command: str
    """An example of what runs it, once it is built."""
    signs: tuple[str, ...] = ()
    """Patterns that no code in a supported language shows, not even with a slip in it."""

    @property
    def in_page(self) -> Sentence:
        return tr(
            "This code is {language}, which the page cannot run. Choose “Other language” to run "
            "it yourself and paste what it prints.",
            language=self.name,
        )

    @property
    def on_command_line(self) -> str:
        return (
            f"this is {self.name}, which Rollwork does not run itself; give the command that "
            f"runs it after --, such as: -- {self.command}"
        )


_TYPE = r"(?:number|string|boolean|bigint|void|any)\b"
_ALL = (
    Unsupported(
        "Kotlin",
        (".kt", ".kts"),
        "java -jar main.jar",
        (
            r"^[ \t]*(?:(?:private|public) )?fun \w+ ?\((?:\)|\w+ ?:[^:])",
            r"^[ \t]*(?:private )?(?:val|lateinit var) \w+ ?(?:: ?[A-Z]|= ?read(?:ln|Line)\()",
        ),
    ),
    Unsupported(
        "C#",
        (".cs",),
        "dotnet Main.dll",
        (
            r"^[ \t]*using (?:static )?System(?:\.\w+)*;",
            r"\bConsole\.(?:ReadLine|WriteLine|Write)\(",
            r"\bpublic int SnakesAndLadders\(int\[\]\[\] ",
        ),
    ),
    Unsupported(
        "Go",
        (".go",),
        "./main",
        (r"^func main\(\) ?\{", r"^func \w+\(\w+(?:, ?\w+)* (?:\[\d*\])+\w+[^\n]*\{"),
    ),
    Unsupported(
        "Rust",
        (".rs",),
        "./main",
        (r"^[ \t]*(?:pub )?fn \w+\((?:\) ?(?:->|\{[ \t]*$)|\w+: )", r"^use std::|\bprintln!\("),
    ),
    Unsupported(
        "TypeScript",
        (".ts", ".mts", ".cts"),
        "node main.js",
        (
            r"^[ \t]*(?:let|const|var) (?:\w+|\[[\w, ]*\]) ?: ?[\w\[][^\n=;]*[=;]",
            rf"\bfunction\b ?\w*\((?:\w+, ?)*\w+\??: ?\w|\bfunction \w+\([\w, ]*\): ?{_TYPE}",
            rf"\(\w+: ?{_TYPE}[^()\n]*\)(?:: ?\w+)? ?=>",
            rf"^(?:interface \w+ ?\{{\s*\w+\??: ?{_TYPE}|type \w+ = \{{\s*\w+: ?{_TYPE}[^\n]*;)",
            r"^import \w+ = require\(",
        ),
    ),
    Unsupported("Ruby", (".rb",), "ruby main.rb"),
    Unsupported("Swift", (".swift",), "./main"),
    Unsupported("Scala", (".scala",), "java -jar main.jar"),
    Unsupported("PHP", (".php",), "php main.php"),
    Unsupported("Perl", (".pl",), "perl main.pl"),
    Unsupported("Lua", (".lua",), "lua main.lua"),
    Unsupported("Haskell", (".hs",), "./main"),
    Unsupported("Pascal", (".pas",), "./main"),
    Unsupported("Dart", (".dart",), "dart main.dart"),
)

_LOOKED_AT = 20_000
_PYTHONS_TEXT = re.compile(r'"""[\s\S]*?(?:"""|\Z)|\'\'\'[\s\S]*?(?:\'\'\'|\Z)')
_SWITCHED_OFF = re.compile(r"^[ \t]*#[ \t]*if\b[\s\S]*?#[ \t]*endif|#.*", re.M)
_ONLY_OURS = re.compile(
    r"^[ \t]*(?:#[ \t]*include\b|def \w+\(.*:[ \t\r]*$)|\bstatic void main ?\( ?String\b", re.M
)
"""Macros and classes of one's own can make C++, Python and Java look like anything."""


def unsupported_by_suffix(file_name: str) -> Unsupported | None:
    suffix = PurePath(file_name).suffix.lower()
    return next((each for each in _ALL if suffix in each.suffixes), None)


def unsupported(source: str, file_name: str = "") -> Unsupported | None:
    """None if unsure. The code counts even under a supported suffix, as TypeScript in a `.js`."""
    if language := unsupported_by_suffix(file_name):
        return language
    start = source[:_LOOKED_AT]
    if _ONLY_OURS.search(start):
        return None
    # The closing marks are for a comment or a string that was cut short.
    code = _SWITCHED_OFF.sub("", code_only(_PYTHONS_TEXT.sub("", start) + "\n*/`") + "\n#endif")
    code = code.removeprefix("\ufeff").replace("\r", "")
    return next((each for each in _ALL if any(re.search(s, code, re.M) for s in each.signs)), None)
