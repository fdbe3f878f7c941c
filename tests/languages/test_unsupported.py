"""Code and files that Rollwork cannot run are called what they are."""

import pytest

from rollwork.languages.catalogue import LANGUAGES
from rollwork.languages.file_names import NotChecked, sort_file
from rollwork.languages.unsupported import unsupported
from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.starters import starter
from tests.support import judged_programs, programs
from tests.support.unsupported_programs import UNSUPPORTED

FOREIGN = [(name, source) for name, sources in UNSUPPORTED.items() for source in sources]


@pytest.mark.parametrize(("name", "source"), FOREIGN)
def test_code_is_named_however_it_was_saved(name, source):
    for text in source, "\ufeff" + source.replace("\n", "\r\n"), f"// it's mine\n{source}":
        assert unsupported(text).name == name


def test_no_program_of_ours_is_taken_for_another_language():
    sources = [
        *map(programs.correct, PROBLEMS),
        *(starter(problem, language) for problem in PROBLEMS for language in LANGUAGES),
        *judged_programs.ADDERS.values(),
        *map(judged_programs.leetcode, ("c", "cpp", "js")),
        "val = 1\nfun = func = fn = 2\nlet: int = 3\nvar: int = 4",
        "const int a = 1;\nint fun (int a) { return a ? a : 1; }\nfn f(1);\nfunc g(a, b);",
        "const a = b ? (c) : number;\nfunction f(a = b ? c : d, { e: g }) {}\nlet h = { i: 1 };",
        "class A { void f() { var a = 1; for (var b : c) Console.print(b); } }",
    ]
    assert [source for source in sources if unsupported(source)] == []


@pytest.mark.parametrize("frame", ["/*\n%s\n*/", "'''\n%s\n'''", "`\n%s\n`", "#if 0\n%s\n#endif"])
def test_another_language_in_a_comment_or_a_string_does_not_count(frame):
    for _, source in FOREIGN:
        assert not unsupported(frame % source)
        assert not unsupported(frame % (f"{source}\n" * 2000))


@pytest.mark.parametrize(
    ("path", "sorted_as"),
    [
        ("ada/Main.JAVA", "Java"),
        ("v1.2/main.c.py", "Python"),
        ("bo.kt", "It is Kotlin, which Rollwork cannot run."),
        ("cy.py.txt", "Its name does not end in `.py`. Rename it."),
        ("cy.cpp (1)", "Its name does not end in `.cpp`. Rename it."),
        ("di.ipynb", "It is a notebook. Save its code as a `.py` file."),
        ("ed.tar.gz", "It is an archive. Unpack it first."),
        *((name, None) for name in ("notes.txt", "Main.class", "a.cpp.o", "a.h", "py", "c.txt")),
        *((name, None) for name in ("__MACOSX/._a.py", "a/node_modules/b.js", ".git/a.kt")),
    ],
)
def test_a_folders_files_are_sorted_by_name(path, sorted_as):
    kind = sort_file(path)
    assert (kind.reason if isinstance(kind, NotChecked) else kind and kind.name) == sorted_as
