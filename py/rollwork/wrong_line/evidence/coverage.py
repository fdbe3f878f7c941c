"""What happens in a trial, and in what share of several."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from typing import TypeVar

from rollwork.checking.recording import Path, items_of
from rollwork.wrong_line.source.program import bare
from rollwork.wrong_line.trials import Origins, Trial

Key = TypeVar("Key", bound=Hashable)


def spread(trials: Sequence[Trial], most: int) -> list[Trial]:
    count = min(most, len(trials))
    return [trials[index * len(trials) // count] for index in range(count)]


def by_value(origins: Origins) -> list[int]:
    return [line for line, origin in origins.lines.items() if origin.link == "value"]


def paths_taken(trial: Trial) -> set[tuple[int, int | None]]:
    """Each line that ran, with the one that came after it."""
    flow = trial.flow
    moments = range(trial.after + 1, trial.until + 1)
    return {(flow.line(m), None if m in flow.site else flow.next_line.get(m)) for m in moments}


def lines_that_act(trial: Trial, names: set[str] | None = None) -> set[int]:
    lines = trial.flow.run.lines[trial.after + 1 : trial.until + 1]
    if names is None:
        return {
            n
            for n in {line.number for line in lines if line.stores or line.changes}
            if trial.flow.program.parsed(n).stores
        }
    return {line.number for line in lines if not names.isdisjoint(map(bare, line.changes))}


def lines_that_clash(trial: Trial) -> set[int]:
    """Those that store to an item of the judged variable that another line stores to as well."""
    lines: dict[tuple[int | str, ...], set[int]] = defaultdict(set)
    for write in trial.flow.writes(trial.places[0][0]) if trial.places else ():
        if trial.after < write.moment <= trial.until and write.keys:
            lines[write.keys].add(trial.flow.line(write.moment))
    return {line for each in lines.values() if len(each) > 1 for line in each}


def prints_unknown_items(trial: Trial) -> bool:
    """Whether a wrong answer is taken from an array that was too large to record, so that it
    cannot be followed back."""
    flow = trial.flow
    for moment in trial.moments if trial.fault == "answer" else ():
        line = flow.line(moment)
        for name in (each.name for each in flow.program.parsed(line).reads if each.keys):
            data, declared = flow.scope(moment)(name), flow.program.declaration(name)
            is_array = declared and f"{name}[" in flow.program.statement(declared).text
            if is_array and declared != line and isinstance(data, list) and not items_of(data):
                return True
    return False


def shares(groups: Iterable[Iterable[Key]]) -> defaultdict[Key, float]:
    counts, total = Counter[Key](), 0
    for group in groups:
        counts.update(set(group))
        total += 1
    return defaultdict(float, {key: counts[key] / total for key in sorted(counts, key=str)})


def share_reading(origins: Sequence[Origins], line: int, entries: Sequence[Path]) -> float:
    """Of the results that came from any of these entries of a line's table."""
    count = sum(any((line, entry) in each.entries for entry in entries) for each in origins)
    return count / (len(origins) or 1)
