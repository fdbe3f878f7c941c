"""The page's Clang, with libc++ and for WebAssembly: how it is run, and where it is not GCC."""

import re
from collections.abc import Iterator

from rollwork.languages.native import testlib
from rollwork.languages.native.mending import has_unmatched_format
from rollwork.languages.native.source import Unit
from rollwork.languages.native.wide_long import with_wide_long
from rollwork.sentences import Sentence, tr

_TOLERATED = (
    "c++11-narrowing implicit-function-declaration implicit-int incompatible-pointer-types "
    "incompatible-function-pointer-types int-conversion non-pod-varargs register "
    "reserved-user-defined-literal return-mismatch parentheses dynamic-exception-spec "
    "increment-bool invalid-specialization missing-template-arg-list-after-template-kw"
)
_FLAGS = {
    "c": "clang -std=gnu11 -fwrapv -fgnu89-inline",
    "cpp": "clang++ @cpp.flags -Xclang -fno-validate-pch -include-pch prelude.pch",
}
_TIMED = "-fsanitize-coverage=bb,no-prune,trace-pc"
_WATCHING = (
    f"-gline-tables-only -fsanitize=array-bounds,null -fsanitize-ignorelist=library.txt {_TIMED}"
)
_OWN_LINES = "-fsanitize-coverage-ignorelist=library.txt"
_STORES = "-fsanitize-coverage=trace-stores"
_ALL_MEMORY = f"{_STORES},trace-loads"
_FENCED_HEAP = "heap.o -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free"
_LINUX = "-D__linux__ -D__linux -D__gnu_linux__ -D__unix__ -D__unix"
_POSIX = (  # Templates include headers such as `signal.h`, which WASI refuses without these.
    "-D_WASI_EMULATED_MMAN -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL"
)
_LINKING = (
    "solution.o bounds.o support.o -lc-printscan-long-double "
    "-lwasi-emulated-process-clocks -lwasi-emulated-signal "
    "-Wl,--stack-first,--max-memory=1073741824,--export=__stack_pointer "
    "-Wl,--wrap=vfscanf,--wrap=fflush,--wrap=freopen"
)
_OPTIMISED = "-O2 -fno-strict-aliasing -fno-finite-loops"
_PB_DS = """#pragma once
namespace __gnu_pbds {
struct null_type; struct rb_tree_tag;
template <class...> struct tree_order_statistics_node_update;
template <class, class, class = void, class = void,
          template <class...> class = tree_order_statistics_node_update> struct tree;
template <class...> struct gp_hash_table;
}"""
"""Only the names, since many templates include this library and never use it."""
_BESIDE = {
    "ext/pb_ds/assoc_container.hpp": _PB_DS,
    "ext/pb_ds/tree_policy.hpp": "#include <ext/pb_ds/assoc_container.hpp>",
    "library.txt": "src:/usr/*\nfun:_ZNSt*\nfun:_ZNKSt*\nfun:_ZSt*\n",
    "bits/stdc++.h": "",  # It is in the precompiled header.
    "setjmp.h": "",  # WASI's own is an error, even if nothing in it is used.
}
_ONLY_GCC = re.compile(
    r"'(?:ext|tr1|bits)/.*' file not found|'\w*intrin\.h'|_Find_(?:first|next)|__gnu_"
    r"|variable-sized object may not|function definition is not allowed here|^/usr/.*#error"
    r"|undefined symbol: (?:__|pthread|_Unwind|mmap|setrlimit)|'jmp_buf'|'RLIMIT_"
    r"|non-constexpr function '(?:__builtin_|__math)?(?:sqrt|pow|log|ceil|floor|abs|acos|strlen)",
    re.M,
)

LIKELY_THE_COMPILER = tr(
    "This is probably not your mistake: the page’s compiler, Clang, lacks some things that the "
    "judge’s compiler, GCC, has. Rollwork’s command line can check this code with GCC."
)
_MAYBE_THE_COMPILER = tr(
    "If this code compiles on the judge or with GCC, the page’s compiler is at fault. Then check "
    "it with Rollwork’s command line."
)
NO_CATCHING = tr(
    "Your program threw an exception, and `catch` does not work in the page. It may be right on "
    "the judge, so check it with Rollwork’s command line."
)


def compiling(unit: Unit, *, optimised: bool) -> list[str]:
    warnings = [f"-Wno-{name}" for name in _TOLERATED.split()]
    # An optimised run is timed, so only LeetCode, which does so too, checks its use of memory.
    memory = _ALL_MEMORY if unit.is_harnessed else f"{_OWN_LINES} {'' if optimised else _STORES}"
    watching = f"{_TIMED} {_OWN_LINES}" if unit.is_light else f"{_WATCHING} {memory}"
    speed = _OPTIMISED if optimised else "-O0"
    flags = f"{_FLAGS[unit.suffix]} {watching} {_POSIX} {_LINUX} {speed}"
    if testlib.HEADER in dict(unit.headers):
        flags = flags.replace("prelude.pch", testlib.PRECOMPILED)
    return [*flags.split(), *warnings, "-I.", "-ferror-limit=0", "-c", unit.root, "-o", "-"]


def precompiling_testlib() -> list[str]:
    flags = f"{_FLAGS['cpp']} {_POSIX} {_LINUX} -w -Xclang -fno-pch-timestamp"
    return f"{flags} -fpch-instantiate-templates -x c++-header {testlib.HEADER} -o -".split()


def linking(unit: Unit, *, optimised: bool) -> list[str]:
    driver, stack = _FLAGS[unit.suffix].split()[0], 2**28 if optimised else 2**23
    flags = f"{_LINKING} {_FENCED_HEAP if unit.is_harnessed else ''} -Wl,-z,stack-size={stack}"
    return [driver, *flags.split(), "-o", "-"]


def files(unit: Unit) -> dict[str, str]:
    return _BESIDE | unit.files()


def doubt_about(said: str) -> Sentence:
    """No list of what only GCC takes is complete, so every refusal comes with some doubt."""
    return LIKELY_THE_COMPILER if _ONLY_GCC.search(said) else _MAYBE_THE_COMPILER


def differences(unit: Unit, said: str) -> Iterator[Sentence]:
    """Why any run of this program might go otherwise on a judge."""
    if unit.written is None and with_wide_long(unit.source) != unit.source:
        yield tr(
            "This may not fail on the judge. There `long` has 64 bits, but for this code the page "
            "could give it only 32 bits. Write `long long` instead, and check again."
        )
    if has_unmatched_format(said):
        yield tr(
            "This may not fail on the judge: a format in `printf` or `scanf` is for a number of "
            "another size, which the page cannot handle here. Use `%d` for `int`, `%lld` for "
            "`long long` and `%zu` for `size_t`, and check again."
        )
    if "function signature mismatch" in said:
        yield tr(
            "This may not fail on the judge: a function is called before it is declared, which "
            "does not work in the page. Add its `#include` or its declaration, and check again."
        )
