"""testlib in the page, where compiling it anew for each of a problem's tools would take most of a
check. It is precompiled once, inside a namespace with no name, so that of its 6,000 lines only what
a tool uses is turned into code."""

import re

from rollwork.languages.native.source import Unit
from rollwork.languages.native.tools import with_draws_seen
from rollwork.languages.scanning import code_only

HEADER = "quick_testlib.h"
PRECOMPILED = "testlib.pch"

_DRAW = "static inline long long rollwork_draw(long long, long long natural)"
_RENAMED = "#define println testlib_println"
"""Or a call with a string would be ambiguous, as the page's library has C++23's `std::println`."""
_INCLUDED_FIRST = re.compile(r"(?:\s|#\s*include\s*<[^>]*>|using\s+namespace\s+std\s*;)*")
_INCLUDE = re.compile(r"#\s*include\s*[\"<]testlib\.h")


def header_for(unit: Unit) -> str | None:
    """The same for all of a problem's tools. None if what the source says first might change it."""
    testlib, include = dict(unit.headers).get("testlib.h"), _INCLUDE.search(unit.source)
    if not (testlib and include and unit.is_light and unit.suffix == "cpp"):
        return None
    if not _INCLUDED_FIRST.fullmatch(code_only(unit.source[: include.start()])):
        return None
    if "rollwork_draw" not in testlib:
        testlib = with_draws_seen(testlib)
    # The system's headers must stay outside. All others that it includes are precompiled already.
    before = f"#include <fcntl.h>\n#include <unistd.h>\n{_RENAMED}\n{_DRAW};"
    return f"{before}\nnamespace {{\n{testlib}\n}}\n"


def after_header(unit: Unit, header: str) -> Unit:
    """A validator has no draws to be seen."""
    draw = "" if "rollwork_draw" in unit.before else f"{_DRAW} {{ return natural; }}\n"
    headers = dict(unit.headers) | {"testlib.h": "", HEADER: header}
    return unit._replace(before=draw + unit.before, headers=tuple(headers.items()))
