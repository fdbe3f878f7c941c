"""The examples and links of the README and the manual."""

import doctest
import re
import shlex

import pytest

from rollwork.problems.catalogue import PROBLEMS
from rollwork.site.sources import ROOT

PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}


def blocks(text, language):
    """The fenced blocks of a language, each as the rest of its opening line and its body."""
    return re.findall(rf"^```{language} ?(\S*)\n(.*?)^```", text, re.M | re.S)


def examples(language):
    found = [(path, body) for path, text in PAGES.items() for _, body in blocks(text, language)]
    assert found
    return pytest.mark.parametrize(("page", "example"), found, ids=[p.stem for p, _ in found])


@examples("console")
def test_a_command_prints_what_is_shown(rollwork, tmp_path, page, example):
    for name, source in blocks(PAGES[page], "python"):
        (tmp_path / name).write_text(source)
    command, _, shown = example.partition("\n")
    piped, arguments = re.fullmatch(r"\$ (?:printf '(.*)' \| )?rollwork (.*)", command).groups("")
    _, stdout, stderr = rollwork(*shlex.split(arguments), stdin=piped.replace(r"\n", "\n").encode())
    assert (stderr + stdout).splitlines() == shown.splitlines()


@examples("pycon")
def test_python_answers_what_is_shown(page, example):
    test = doctest.DocTestParser().get_doctest(example, {}, page.name, None, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert attempted
    assert not failed


def test_links_lead_somewhere():
    for page, text in PAGES.items():
        for target, heading in re.findall(r"\]\((?!https://)([^)#]+)#?([^)]*)\)", text):
            path = (page.parent / target).resolve()
            assert path.is_file(), (page.name, target)
            if heading:
                title = heading.replace("-", " ")
                assert re.search(rf"^#+ {title}$", PAGES[path], re.M | re.I), (page.name, heading)


def test_every_problem_has_its_format_listed():
    listed = re.findall(r"^\| `(\S+)` \| .* \| .* \|$", PAGES[ROOT / "docs/input.md"], re.M)
    assert sorted(listed) == sorted(PROBLEMS)
