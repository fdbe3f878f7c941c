"""A result as Markdown, for a forum or a chat."""

import re

from rollwork.checking import wording
from rollwork.checking.difference import opening
from rollwork.checking.result import Result
from rollwork.languages.base import Language
from rollwork.sentences import Sentence, tr, translated

_MARKUP = re.compile(r"[\\*_\[\]<>~|&`]")
_CODE = re.compile(r"(?<!`)(`[^`]+`)(?!`)")


def report(title: Sentence, problem: str, language: Language, source: str, result: Result) -> str:
    """In the page's language. Of the code it holds only the lines that the result names."""
    heading = tr(
        "{verdict}: {problem}, in {language}",
        verdict=title,
        problem=problem,
        language=language.name,
    )
    parts = [f"**{_prose(heading)}**"]
    said = *wording.mistakes(result), wording.more_is_wrong(result), *wording.findings(result)
    parts += map(_prose, filter(None, said))
    lines = source.split("\n")
    for number in result.lines_to_mark:
        code = "".join(lines[number - 1 : number]).strip()
        parts += _block(tr("Line {line}", line=number), code, language.id)
    if seen_on := result.findings.seen_on:
        parts += _block(wording.SEEN_ON, seen_on)
    if run := result.counterexample:
        is_smallest = run.size == "smallest"
        parts += _block(tr("Smallest failing input") if is_smallest else tr("Input"), run.input)
        parts += _block(tr("Expected"), run.expected) + _block(tr("Its output"), run.answer)
    if result.verdict in ("runtime-error", "compile-error") and result.outcome.stderr:
        parts += _block(tr("Error"), result.outcome.stderr)
    notes = wording.condition(result), *wording.notes(result), wording.about_prints(result)
    parts += map(_prose, filter(None, notes))
    return "\n\n".join(parts) + "\n"


def _prose(sentence: Sentence) -> str:
    """A pair of backticks already marks code. Nothing else in it is to be taken for markup: not a
    stray backtick in a title or an output, nor what would start a line."""
    pieces = _CODE.split(" ".join(translated(sentence).splitlines()))
    pieces[::2] = [_MARKUP.sub(r"\\\g<0>", piece) for piece in pieces[::2]]
    return "".join(pieces)


def _block(title: Sentence, text: str, language: str = "") -> list[str]:
    """The fence is longer than any run of backticks inside it."""
    text = opening(text).removesuffix("\n")
    fence = "`" * max(3, *(len(run) + 1 for run in re.findall("`*", text)))
    return [f"{_prose(title)}\n\n{fence}{language}\n{text}\n{fence}"]
