"""From trials to suspect lines: one list for each bug that can be told from the others."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from math import exp
from typing import NamedTuple

from rollwork.wrong_line.evidence.clues import Clues, Evidence
from rollwork.wrong_line.evidence.coverage import prints_unknown_items
from rollwork.wrong_line.evidence.line_traits import LineTraits
from rollwork.wrong_line.evidence.weights import WEIGHTS
from rollwork.wrong_line.mending.search import Mends
from rollwork.wrong_line.runs import Judgement, Run

_IF_IT_ONLY_PRINTS = 0.05
"""Planted slips swap the values in a print far more often than people do."""
_DOUBT_OF_A_MEND, _DOUBT_OF_ANY_MEND = 0.1, 0.006
"""What is left of the chances of other lines, as an edit may only make up for a fault on one."""
_MOSTLY = 0.8
_MOST_TOPICS = 3
_ENOUGH_RUNS = 8
_EXPLAINED = 0.03
"""A line that is blamed already, and has this chance in another topic, may cause that one too."""
_DISTINCT = 0.4
"""A further bug is told of only if some line has this chance of being its cause."""


class Bug(NamedTuple):
    evidence: Evidence
    faults: Mapping[str, float]
    """The share of its trials that went wrong in each way."""
    chances: dict[int, float]
    """For each line, likeliest first."""
    mended: Collection[int] = ()
    """The lines on which one edit puts every run right."""
    is_wide: bool = False
    """Whether edits were tried and none does, so that the fault is likely to span several lines."""
    is_chancy: bool = False
    """Whether just one run fails, which an edit of a right line may well put right too."""


async def bugs_in(judgement: Judgement, runs: Sequence[Run]) -> list[Bug]:
    traits, trials = LineTraits([run.flow for run in runs]), judgement.trials
    bugs: list[Bug] = []
    topics = Counter(trial.topic for trial in trials if trial.fault)
    # A wrong start is the first thing to mend, however seldom it is seen.
    for topic in sorted(topics, key=lambda topic: (topic != "start", -topics[topic]))[
        :_MOST_TOPICS
    ]:
        wrong = [trial for trial in trials if trial.topic == topic and trial.fault]
        # After a wrong step the state may be one that the solution was never meant for.
        firsts = list({trial.flow: trial for trial in reversed(wrong)}.values())[::-1]
        wrong = firsts if len(firsts) >= _ENOUGH_RUNS else wrong
        evidence = Evidence(wrong, [t for t in trials if t.topic == topic and not t.fault])
        await evidence.gather(traits, judgement.checked)
        if not evidence.clues or prints_unknown_items(wrong[0]):
            continue
        if judgement.odd_loop in evidence.clues:
            evidence.clues[judgement.odd_loop]["not six rolls"] = 1
        kinds = Counter(str(trial.fault) for trial in evidence.wrong)
        faults = {fault: count / len(evidence.wrong) for fault, count in kinds.items()}
        chances = _chances(evidence.clues, faults)
        is_explained = any(chances.get(next(iter(bug.chances)), 0) >= _EXPLAINED for bug in bugs)
        if not bugs or (len(wrong) > 1 and not is_explained and max(chances.values()) >= _DISTINCT):
            bugs.append(Bug(evidence, faults, chances))
    return bugs


def chances_in(bugs: Sequence[Bug]) -> dict[int, float]:
    lines = dict.fromkeys(line for bug in bugs for line in bug.chances)
    return {line: max(bug.chances.get(line, 0) for bug in bugs) for line in lines}


def with_mends(bugs: Sequence[Bug], mends: Mends) -> list[Bug]:
    """Beside a line that is mended, another bug counts only if it shows without that line."""
    if not mends.lines:
        return [bug._replace(is_wide=bool(mends.failing)) for bug in bugs]
    bug = max(bugs, key=lambda bug: sum(bug.chances.get(line, 0) for line in mends.lines))
    # The fewer runs fail, the likelier it is that an edit puts them right by chance.
    doubt = _DOUBT_OF_ANY_MEND + _DOUBT_OF_A_MEND / mends.failing**2
    odds = {line: chance * doubt for line, chance in bug.chances.items()}
    for line, weight in mends.lines.items():
        odds[line] = weight * (bug.chances.get(line, 0) + 0.01) ** 0.5
    chances = _shares(odds)
    others = (other for other in bugs if other is not bug and _is_apart(other, next(iter(chances))))
    return [
        bug._replace(chances=chances, mended=mends.lines, is_chancy=mends.failing == 1),
        *others,
    ]


def _is_apart(bug: Bug, line: int) -> bool:
    clues = bug.evidence.clues.get(line, {})
    return max(clues.get("ran", 0), clues.get("origin", 0)) < _MOSTLY


def _chances(lines: Mapping[int, Clues], faults: Mapping[str, float]) -> dict[int, float]:
    """Each clue has a weight of its own, and one more for each way of going wrong."""
    weights: dict[str, float] = dict(WEIGHTS["any"])
    for fault, share in faults.items():
        for name, weight in WEIGHTS.get(fault, {}).items():
            weights[name] = weights.get(name, 0) + share * weight
    odds = {
        line: exp(sum(weights.get(name, 0) * amount for name, amount in clues.items()))
        for line, clues in lines.items()
    }
    for line, clues in lines.items() if "answer" in faults else ():
        is_plain = clues.get("has nothing to choose") or clues.get("passes on", 0) > 0.7
        if clues.get("last store") and is_plain:
            odds[line] *= _IF_IT_ONLY_PRINTS
    return _shares(odds)


def _shares(odds: Mapping[int, float]) -> dict[int, float]:
    total = sum(odds.values())
    return {line: odds[line] / total for line in sorted(odds, key=lambda n: (-odds[n], n))}
