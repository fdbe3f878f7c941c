"""Which of the suspect lines to tell of, and which run to show them on."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import zip_longest

from rollwork.checking.findings import Blame, Findings, Showing
from rollwork.checking.recording import name_of
from rollwork.sentences import Sentence
from rollwork.wrong_line import wording
from rollwork.wrong_line.evidence.coverage import by_value
from rollwork.wrong_line.evidence.ranking import Bug
from rollwork.wrong_line.runs import Judgement, Run, crash_moment
from rollwork.wrong_line.trials import Origins

_MOST_BLAMED = 3
_SURE = 0.7
"""Below this chance for the first line, the evidence is said to be split."""
_WORTH_SAYING = 0.8
"""Below this chance for all the lines together, none is named."""
_IF_WIDE, _IF_WIDE_AND_UNSEEN = 0.75, 0.9
"""In its place where no edit helps. One of several wrong lines is easier to hit, but if no step
was seen to go wrong either, whole runs tell little."""
_WORTH_A_LOOK = 0.015
_MOST_VALUES = 4
_LONGEST_VALUE = 60


def findings_from(runs: Sequence[Run], judgement: Judgement, bugs: Sequence[Bug]) -> Findings:
    if runs[0].verdict == "runtime-error" and not (bugs and bugs[0].evidence.wrong[0].topic):
        return _of_a_crash(runs[0], judgement, bugs)
    if not bugs:
        return Findings(showing=_showing(runs[0], judgement))
    clearest = [max(bug.evidence.origins, key=partial(_clarity, bug)) for bug in bugs]
    blames = [list(_blames(bug, origins)) for bug, origins in zip(bugs, clearest, strict=True)]
    # Beside a first bug that has no line, the others may be only its effects.
    blames = blames if blames[0] else [[]]
    origins, (line, chance) = clearest[0], next(iter(bugs[0].chances.items()))
    trial, remarks = origins.trial, []
    # The likeliest line of each bug comes before the second of any.
    in_turn = [blame for rank in zip_longest(*blames) for blame in rank if blame]
    if judgement.blame:
        in_turn, line = [judgement.blame], judgement.blame.line
    elif blames[0] and (chance < _SURE or (bugs[0].is_chancy and not trial.topic)):
        remarks.append(wording.split())
    elif not in_turn and trial.fact and trial.topic:
        remarks.append(wording.no_line(trial.fact))
    lines = [b for at, b in enumerate(in_turn) if all(b.line != each.line for each in in_turn[:at])]
    if trial.fault == "answer" and judgement.followed:
        remarks.append(wording.right_to_the_end(judgement.followed))
    run = next(run for run in runs if run.flow is trial.flow)
    # A table is written before the step, so then it is the store that is shown.
    moments = [run.flow.site.get(m, m) for m in origins.moments if run.flow.line(m) == line]
    moments += [moment for moment, origin in origins.moments.items() if not origin.depth]
    showing = _showing(run, judgement)._replace(
        moment=next((m for m in moments if m > trial.after and lines), trial.until),
        variable=name_of((trial.places[0][0],)) if trial.places else "",
        states=trial.states(),
    )
    # To name most of a short program tells nothing.
    most = min(_MOST_BLAMED, max(1, len(run.flow.program.outline.statements) // 2))
    return Findings(tuple(lines[:most]), tuple(remarks), showing)


def _of_a_crash(run: Run, judgement: Judgement, bugs: Sequence[Bug]) -> Findings:
    """Its own line is known already. Another is named only if the runs point clearly to it."""
    flow, moment = run.flow, crash_moment(run.flow)
    showing = _showing(run, judgement)._replace(moment=moment)
    if flow.run.is_cut or run.answer is not None:
        return Findings(showing=showing)
    likeliest = [pair for bug in bugs for pair in bug.chances.items()][:1]
    lines = [
        Blame(n, wording.leads_to_crash(n))
        for n, chance in likeliest
        if chance >= _SURE and n != flow.line(moment)
    ]
    return Findings(tuple(lines), tuple(_last_values(run, moment)), showing)


def _last_values(run: Run, moment: int) -> Iterator[Sentence]:
    recording = run.flow.run
    held = ((path, recording.at(path, moment - 1)) for path in run.flow.reads(moment))
    texts = {name_of(path): recording.written(data) for path, data in held if data != []}
    short = [pair for pair in texts.items() if len(pair[1]) <= _LONGEST_VALUE]
    if short:
        yield wording.last_values(run.flow.line(moment), short[:_MOST_VALUES])


def _clarity(bug: Bug, origins: Origins) -> tuple[bool, float]:
    return next(iter(bug.chances)) in origins.lines, origins.trial.clarity


def _blames(bug: Bug, origins: Origins) -> Iterator[Blame]:
    likeliest = list(bug.chances.items())[:_MOST_BLAMED]
    least = _WORTH_SAYING
    if bug.is_wide:
        least = _IF_WIDE if origins.trial.topic else _IF_WIDE_AND_UNSEEN
    if sum(chance for _, chance in likeliest) < least or not origins.trial.fact:
        return
    if origins.trial.fault == "start" and not (by_value(origins) or bug.mended):
        return  # Nothing sets it for this case, and a line that is missing cannot be named.
    outline = origins.trial.flow.program.outline
    for rank, (line, chance) in enumerate(likeliest):
        entry, clues = bug.evidence.entries.get(line), bug.evidence.clues[line]
        is_store = origins.trial.places and origins.lines.get(line) == (0, "value")
        role: wording.Role = "source"
        if entry and clues.get("entry gap", 0) > 0.5:
            role = "entry"
        elif (
            is_store
            and origins.trial.fault in ("value", "reversed", "jumbled", "start")
            and (rank or chance >= _SURE)
        ):
            role = "store"
        elif line in outline.loops and outline.loops[line] > line:
            role = "loop"
        elif line in outline.branches and not origins.trial.flow.program.parsed(line).stores:
            role = "condition"
        name = name_of(entry) if entry else ""
        if not rank:
            yield Blame(line, wording.first_line(line, role, name, origins.trial.fact))
        elif chance >= _WORTH_A_LOOK and (
            line in bug.mended or clues.get("origin") or clues.get("edit")
        ):
            yield Blame(line, wording.other_line(line, role, name))


def _showing(run: Run, judgement: Judgement) -> Showing:
    marked = {moment: (case, step) for moment, case, step in judgement.marks.get(run.flow, ())}
    places = [(0, 0)]
    for moment in range(len(run.flow.run.lines)):
        places.append(marked.get(moment, places[-1]))
    return Showing(run.input, run.flow.run, places=places[1:])
