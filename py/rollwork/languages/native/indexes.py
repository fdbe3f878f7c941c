"""Telling of an index that was outside its array or container."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from rollwork.checking.runner import Outcome
from rollwork.languages.events import Event, noted
from rollwork.languages.native.source import Unit
from rollwork.languages.native.subscripts import subscripts_in
from rollwork.sentences import Sentence, paragraph, tr

_STOPS_AT_ONCE = tr("LeetCode stops a program that does this, even if its answer would be right.")


class BadIndex(NamedTuple):
    line: int
    use: Literal["write", "read", "unknown"]
    is_in_condition: bool
    """In a chain such as `!seen[x] && x >= 0`, a read is mostly ignored."""
    sentence: Sentence


def with_bad_index(outcome: Outcome, unit: Unit, events: Mapping[str, Sequence[Event]]) -> Outcome:
    """Tells of the one that is likeliest to be the bug, and gives its line if it may be."""
    lines = dict(enumerate(unit.source.split("\n"), 1))
    found = [
        read(event.line, lines.get(event.line, ""), event.detail)
        for kind, read in (("index", _in_array), ("container", _in_container))
        for event in events.get(kind, [])
        if event.line
    ]
    if "memory" in events and outcome.line:
        note = tr(
            "Line {line} uses memory that does not belong to it. Look for an index outside a "
            "vector or an array.",
            line=outcome.line,
        )
        return noted(outcome, paragraph(note, _STOPS_AT_ONCE))
    if not found:
        return outcome
    if unit.is_harnessed and "index" in events:
        outcome = outcome._replace(line=found[0].line, writes_outside=found[0].use == "write")
        return noted(outcome, paragraph(found[0].sentence, _STOPS_AT_ONCE))
    bad = min(found, key=lambda each: (each.use != "write", each.is_in_condition))
    # What crashes after memory has been overwritten is seldom the line at fault.
    if bad.use == "write":
        advice = tr(
            "That can overwrite other variables. Make the array large enough for the largest "
            "input, or correct the index."
        )
        outcome = outcome._replace(line=bad.line, writes_outside=True)
        return noted(outcome, paragraph(bad.sentence, advice))
    if not bad.is_in_condition:
        outcome = outcome._replace(line=bad.line)
    if bad.use == "unknown" or (outcome.failure and outcome.line == bad.line):
        return noted(outcome, bad.sentence)
    doubt = tr("This may not be the bug: such a read is harmless if its value is not used.")
    return noted(outcome, paragraph(bad.sentence, doubt))


def _in_array(line: int, text: str, detail: str) -> BadIndex:
    column, index, array_type = detail.split(" ", 2)
    found = subscripts_in(text, int(column))  # There is none if a macro hides it.
    code = found[0].text if found else text.strip()
    if size := re.match(r"[^[]*\[(\d+)\]", array_type):
        which = tr(
            "In `{code}`, an index is {index}, but only 0 to {last} exist.",
            code=code,
            index=index,
            last=int(size[1]) - 1,
        )
    else:
        which = tr("In `{code}`, an index is {index}.", code=code, index=index)
    bad = _outside(line, text, {each.is_written for each in found})
    return bad._replace(sentence=paragraph(bad.sentence, which))


def _in_container(line: int, text: str, detail: str) -> BadIndex:
    if "empty" not in detail:
        return _outside(line, text, {each.is_written for each in subscripts_in(text)})
    sentence = tr("Line {line} takes an item from a queue or vector that is empty.", line=line)
    return _outside(line, text, set())._replace(sentence=sentence)


def _outside(line: int, text: str, are_written: set[bool]) -> BadIndex:
    is_in_condition = "&&" in text or "||" in text
    if are_written == {True}:
        return BadIndex(line, "write", False, tr("Line {line} writes outside an array.", line=line))
    if are_written == {False}:
        sentence = tr("Line {line} reads outside an array.", line=line)
        return BadIndex(line, "read", is_in_condition, sentence)
    sentence = tr("Line {line} uses an index outside an array.", line=line)
    return BadIndex(line, "unknown", is_in_condition, sentence)
