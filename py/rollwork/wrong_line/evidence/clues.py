"""The evidence against each line, from trials that went wrong and trials that did not.

Each clue is a number from 0 to 1. A *gap* is how much more often something is so in the wrong
trials than in the right ones.
"""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations_with_replacement

from rollwork.checking.recording import Path
from rollwork.wrong_line.evidence.coverage import (
    by_value,
    lines_that_act,
    lines_that_clash,
    paths_taken,
    share_reading,
    shares,
    spread,
)
from rollwork.wrong_line.evidence.edits import (
    best_edit,
    has_the_right_value,
    meeting_of,
    mended,
    passes_on,
    reads_the_place,
    stops_short,
)
from rollwork.wrong_line.evidence.line_traits import LineTraits
from rollwork.wrong_line.source.program import bare
from rollwork.wrong_line.trials import Origins, Trial

Clues = dict[str, float]

_MOST_WRONG, _MOST_RIGHT, _MOST_RIGHT_FOLLOWED = 14, 80, 24
_MOST_ENTRIES = 8
_MOST_CHECKED = 18
_OFTEN = 0.55
_COMPARED = (
    "ran gap",
    "branch gap",
    "origin gap",
    "value gap",
    "entry gap",
    "edit gap",
    "edit",
    "mended",
    "near",
)


class Evidence:
    def __init__(self, wrong: Sequence[Trial], right: Sequence[Trial]) -> None:
        self.wrong, self.right = spread(wrong, _MOST_WRONG), spread(right, _MOST_RIGHT)
        self.clues: dict[int, Clues] = defaultdict(dict)
        self.entries: dict[int, Path] = {}
        """For a line of a table, the entry that is most suspect."""
        self.origins: list[Origins] = []

    async def gather(self, traits: LineTraits, checked: Sequence[Trial]) -> None:
        self.origins = await _origins(self.wrong)
        rights = self._rights = await _origins(spread(self.right, _MOST_RIGHT_FOLLOWED))
        self._note_origins(rights)
        self._note_coverage()
        besides = [t._replace(places=t.beside, moments=()) for t in self.wrong[::2] if t.beside]
        for each in await _origins(besides):
            for line in each.lines.keys() & self.clues.keys():
                self._add(line, "right beside", len(self.wrong) / len(besides))
                self._add(
                    line,
                    "stores rightly",
                    (each.lines[line].depth == 0) * len(self.wrong) / len(besides),
                )
        await self._note_checked(checked)
        for line, clues in self.clues.items():
            await asyncio.sleep(0)
            clues |= traits.of(line)
            if self.wrong[0].fault == "start":
                del clues["reads input"]  # Seldom a cause of anything else.
            if max(clues.get("origin", 0), clues.get("ran", 0)) >= _OFTEN:
                clues |= self._edit_clues(line)
        for clues in self.clues.values():
            clues["mended last store"] = clues.get("mended", 0) * clues.get("last store", 0)
        for name in _COMPARED:
            values = [clues.get(name, 0) for clues in self.clues.values()]
            leaders = [
                c for c in self.clues.values() if c.get(name, 0) >= max(0.15, max(values) - 0.02)
            ]
            for clues in leaders:
                clues[f"best {name}"] = 1 / len(leaders) ** 0.5

    async def _note_checked(self, checked: Sequence[Trial]) -> None:
        """A line that something else came rightly from is less likely to be wrong."""
        topics = dict.fromkeys(trial.topic for trial in checked)
        for topic in topics:
            trials = [trial for trial in checked if trial.topic == topic]
            for each in await _origins(spread(trials, _MOST_CHECKED // len(topics))):
                for line in {line for line, _ in paths_taken(each.trial)} & self.clues.keys():
                    self.clues[line]["checked ran"] = 1
                for line in each.lines.keys() & self.clues.keys():
                    self.clues[line][f"checked {each.lines[line].link}"] = 1

    def _edit_clues(self, line: int) -> Clues:
        parsed = self.wrong[0].flow.program.parsed(line)
        clues = {
            "mended": mended(line, self.origins),
            "right value": has_the_right_value(line, self.wrong),
        }
        if self.wrong[0].fault == "answer":
            clues["passes on"] = passes_on(line, self.wrong)
        clues["mended always"] = clues["mended"] > 0.9
        if line in self.wrong[0].flow.program.outline.loops:
            clues["stops short"] = stops_short(line, self.wrong) ** 2
        clues["reads the place"] = share = reads_the_place(line, self.wrong)
        clues["tests the place"] = share * bool(parsed.tests)
        wrong = [meeting_of(line, each.trial, each) for each in self.origins]
        right = [meeting_of(line, each.trial, each) for each in self._rights]
        if self.clues[line].get("ran", 0) >= _OFTEN and self._ran_rightly[line] < 0.6:
            right = [meeting_of(line, trial) for trial in self.right]
        for name, expressions in ("test", parsed.tests), ("store", parsed.values + parsed.targets):
            caught, spared, needless = best_edit(expressions, wrong, right)
            weight = caught**3 * len(self.wrong) / (len(self.wrong) + 1)
            clues[f"{name} edit"] = weight * spared / (spared + needless + 2)
            clues[f"exact {name} edit"] = (
                (caught == 1) * weight * spared / (spared + 8 * needless + 3)
            )
            if spared:
                gap = self._gap(
                    caught, needless / (spared + needless) * (self._ran_rightly[line] or 1)
                )
                clues["edit gap"] = max(gap, clues.get("edit gap", 0))
        clues["edit"] = max(clues["test edit"], clues["store edit"])
        clues["edit elsewhere"] = clues["edit"] * (1 - self.clues[line].get("origin", 0))
        return clues

    def _gap(self, wrong: float, right: float) -> float:
        return max(0, wrong - right) * len(self.right) / (len(self.right) + 1) * wrong

    def _add(self, line: int, name: str, amount: float) -> None:
        self.clues[line][name] = self.clues[line].get(name, 0) + amount / len(self.wrong)

    def _note_origins(self, rights: Sequence[Origins]) -> None:
        for origins in self.origins:
            for line, (depth, link) in origins.lines.items():
                self._add(line, "origin", 1)
                self._add(line, link, 1)
                self._add(line, "near", 1 / (1 + depth))
                self._add(line, f"near {link}", 1 / max(1, depth))
                self._add(line, "last store", depth == 0)
        lines, values = shares(o.lines for o in rights), shares(map(by_value, rights))
        for line, clues in self.clues.items():
            clues["always an origin"] = clues["origin"] > 0.99
            clues["origin gap"] = self._gap(clues["origin"], lines[line])
            clues["value gap"] = self._gap(clues.get("value", 0), values[line])
            clues["never right"] = clues["origin"] * (not lines[line]) * min(1, len(rights) / 4)
        self._note_entries(rights)

    def _note_entries(self, rights: Sequence[Origins]) -> None:
        """Two entries of a table may be wrong together, if they have changed places."""
        read: dict[int, list[Path]] = defaultdict(list)
        for line, path in shares(o.entries for o in self.origins):
            read[line].append(path)
        for line, paths in read.items():
            pairs = combinations_with_replacement(paths[:_MOST_ENTRIES], 2)
            gaps = {
                pair: self._gap(
                    share_reading(self.origins, line, pair), share_reading(rights, line, pair)
                )
                - 0.1 * (pair[0] != pair[1])
                for pair in pairs
            }
            pair = max(gaps, key=gaps.__getitem__)
            self.clues[line] |= {"table": 1, "entry gap": max(0, gaps[pair])}
            self.clues[line]["entry gap by value"] = max(0, gaps[pair]) * self.clues[line].get(
                "value", 0
            )
            self.clues[line]["exact entry"] = gaps[pair] > 0.75
            if pair[0] == pair[1]:
                self.entries[line] = pair[0]

    def _note_coverage(self) -> None:
        wrong, right = (list(map(paths_taken, each)) for each in (self.wrong, self.right))
        ran = self._ran_rightly = shares({line for line, _ in each} for each in right)
        for line, share in shares({line for line, _ in each} for each in wrong).items():
            self.clues[line] |= {"ran": share, "ran gap": self._gap(share, ran[line])}
            self.clues[line]["ran only if wrong"] = share * (not ran[line]) * min(1, len(right) / 4)
        taken = shares(right)
        for (line, onward), share in shares(wrong).items():
            gap = self._gap(share, taken[line, onward])
            if line in self.wrong[0].flow.program.choices:
                self.clues[line]["branch gap"] = max(gap, self.clues[line].get("branch gap", 0))
        # Where a branch and what it does share a line, that line runs whether or not it acts.
        acted = shares(map(lines_that_act, self.right))
        for line, share in shares(map(lines_that_act, self.wrong)).items():
            clues = self.clues[line]
            clues["ran gap"] = max(clues.get("ran gap", 0), self._gap(share, acted[line]))
        clashed = shares(map(lines_that_clash, spread(self.right, _MOST_RIGHT_FOLLOWED)))
        for line, share in shares(map(lines_that_clash, self.wrong)).items():
            self.clues[line]["clashes"] = share * (not clashed[line])
        for trial in self.wrong:
            variables = {bare(path[0]) for path in trial.places}
            for line in lines_that_act(trial, variables):
                self._add(line, "changes the variable", 1)


async def _origins(trials: Sequence[Trial]) -> list[Origins]:
    found = []
    for trial in trials:
        await asyncio.sleep(0)
        found.append(Origins(trial))
    return found
