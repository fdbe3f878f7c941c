"""What the entries of Recent are called in its menus. No two in a menu are called the same."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from rollwork.problems.catalogue import PROBLEMS
from rollwork.reading.changes import shared_start
from rollwork.sentences import Sentence, tr, trn, verbatim
from rollwork.session.problem_ids import is_from_files, name_of
from rollwork.session.recent import Entry

_LONGEST_PREVIEW = 36
_ROUND_A_DIFFERENCE = 9


def input_labels(entries: Sequence[Entry]) -> list[Sentence]:
    """How each input begins, and if others begin alike, where it differs from them."""
    previews = {
        entry.id: _cut(_in_one_line(entry.text[:200]), _LONGEST_PREVIEW) for entry in entries
    }
    alike: defaultdict[tuple[str, str], list[Entry]] = defaultdict(list)
    for entry in entries:
        alike[entry.problem, previews[entry.id]].append(entry)
    for (_, preview), group in alike.items():
        # In this order, the text that shares most with another stands next to it.
        group.sort(key=lambda entry: entry.text)
        for index, entry in enumerate(group):
            others = group[max(0, index - 1) : index] + group[index + 1 : index + 2]
            if others and preview.endswith("…"):
                at = max(shared_start(entry.text, other.text) for other in others)
                previews[entry.id] = _with_difference(entry.text, at)
    return _numbered(_with_problem(entry, verbatim(previews[entry.id])) for entry in entries)


def code_labels(entries: Sequence[Entry], language_names: Mapping[str, str]) -> list[Sentence]:
    def label(entry: Entry) -> Sentence:
        return trn(
            "{language}, {count:,} line, {time}",
            "{language}, {count:,} lines, {time}",
            entry.text.strip().count("\n") + 1,
            language=language_names.get(entry.detail, entry.detail),
            time=time.strftime("%m-%d %H:%M:%S", time.localtime(entry.time / 1000)),
        )

    return _numbered(_with_problem(entry, label(entry)) for entry in entries)


def _with_difference(text: str, at: int) -> str:
    start, end = max(0, at - _ROUND_A_DIFFERENCE), at + _ROUND_A_DIFFERENCE
    beginning = _cut(_in_one_line(text[:200]), _LONGEST_PREVIEW // 2)
    return f"{beginning} {_in_one_line(text[start:end])}" + "…" * (end < len(text))


def _in_one_line(text: str) -> str:
    return " / ".join(" ".join(line.split()) for line in text.split("\n") if line.strip())


def _cut(text: str, length: int) -> str:
    return text[:length] + "…" * (len(text) > length)


def _with_problem(entry: Entry, text: Sentence) -> Sentence:
    is_named = entry.problem in PROBLEMS or is_from_files(entry.problem)
    return tr("{problem}: {text}", problem=name_of(entry.problem), text=text) if is_named else text


def _numbered(newest_first: Iterable[Sentence]) -> list[Sentence]:
    """Labels that are still the same are numbered from the oldest."""
    seen: Counter[str] = Counter()
    labels = []
    for label in reversed(list(newest_first)):
        seen[label] += 1
        number = seen[label]
        labels.append(tr("{label} ({number})", label=label, number=number) if number > 1 else label)
    return labels[::-1]
