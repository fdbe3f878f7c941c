"""What is said of a line. Each sentence joins the line's part in a fault to a *fact*: a clause that
says what was seen to go wrong."""

from collections.abc import Iterable
from typing import Literal

from rollwork.checking.recording import Path, name_of
from rollwork.machines.board import Roll, Square
from rollwork.machines.die import NAMES
from rollwork.problems.table import FACE_LABELS
from rollwork.sentences import Sentence, listed, tr, trn, verbatim
from rollwork.wrong_line.state_parts import Part

Role = Literal["entry", "loop", "condition", "store", "source"]


def first_line(line: int, role: Role, entry: str, fact: Sentence) -> Sentence:
    if role == "entry":
        return tr("Check `{entry}` on line {line}: {fact}.", entry=entry, line=line, fact=fact)
    if role == "loop":
        return tr(
            "Check where the loop on line {line} starts and stops: {fact}.", line=line, fact=fact
        )
    if role == "condition":
        return tr("Check the condition on line {line}: {fact}.", line=line, fact=fact)
    if role == "store":
        return tr("Line {line} stores a wrong value: {fact}.", line=line, fact=fact)
    return tr("Check line {line}: {fact}.", line=line, fact=fact)


def other_line(line: int, role: Role, entry: str) -> Sentence:
    if role == "entry":
        return tr("Or the fault is in `{entry}`, on line {line}.", entry=entry, line=line)
    if role == "loop":
        return tr("Or the loop on line {line} starts or stops in the wrong place.", line=line)
    if role == "condition":
        return tr("Or the condition on line {line} is wrong.", line=line)
    if role == "store":
        return tr("Or the fault is on line {line}, which stores that value.", line=line)
    return tr("Or the fault is on line {line}.", line=line)


def split() -> Sentence:
    return tr("The runs do not single out one line, so take this only as a hint.")


def no_line(fact: Sentence) -> Sentence:
    return tr("No line stands out, though this goes wrong: {fact}.", fact=fact)


def right_to_the_end(paths: Iterable[Path]) -> Sentence:
    names = dict.fromkeys(verbatim(f"`{name_of((path[0],))}`") for path in paths)
    return tr("No step was seen to leave a wrong value in {names}.", names=listed(names))


def difference(
    part: Part, name: str, fault: str, own: object, right: object, move: object
) -> Sentence:
    place = verbatim(f"`{name}`")
    if part.kind == "face":
        place = tr("`{name}` ({face})", name=name, face=FACE_LABELS[str(part.which)])
    elif part.kind == "gear":
        place = tr("gear {n} (`{name}`)", n=int(part.which) + 1, name=name)
    elif part.kind == "heading":
        place = tr("the heading (`{name}`)", name=name)
        own, right = NAMES[str(own)], NAMES[str(right)]
    fact = wrong_value(place, fault, own, right)
    if isinstance(move, str) and move in NAMES:
        return tr("on a move {way}, {fact}", way=NAMES[move], fact=fact)
    return fact


def wrong_value(place: Sentence, fault: str, own: object, right: object) -> Sentence:
    said = {"place": place, "own": own, "right": right}
    if fault == "start":
        return tr("{place} starts as {own}, but should start as {right}", **said)
    if fault == "missing":
        return tr("{place} stays {own}, but should become {right}", **said)
    if fault in ("extra", "passes"):
        return tr("{place} becomes {own}, but should stay {right}", **said)
    return tr("{place} becomes {own}, but should be {right}", **said)


def ends_early(steps: int) -> Sentence:
    return trn(
        "the loop ends with {count:,} step to go", "the loop ends with {count:,} steps to go", steps
    )


def prints(own: str, right: str) -> Sentence:
    if not own:
        return tr("the output ends where `{right}` should come next", right=right[:40])
    if not right:
        return tr("the output goes on with `{own}` after it should have ended", own=own[:40])
    return tr("the output has `{own}` where `{right}` is right", own=own[:40], right=right[:40])


def crashes() -> Sentence:
    return tr("it crashes on another input")


def leads_to_crash(line: int) -> Sentence:
    return tr("Check line {line}, which the crash depends on.", line=line)


def last_values(line: int, values: Iterable[tuple[str, str]]) -> Sentence:
    pairs = (verbatim(f"`{name} = {text}`") for name, text in values)
    return tr(
        "The last line seen to run is line {line}, with {values}.", line=line, values=listed(pairs)
    )


def never_ends() -> Sentence:
    return tr("the run was still going round a loop when it was stopped")


def starts_on(own: Square, right: Square) -> Sentence:
    return tr(
        "the search starts on square {own}, but should start on {right}", own=own, right=right
    )


def never_reaches(start: Square, roll: Roll, end: Square) -> Sentence:
    return tr(
        "a {roll} from square {start} leads to {end}, but the search does not go there",
        roll=roll,
        start=start,
        end=end,
    )


def leads_to(start: Square, roll: Roll, own: Square, right: Square | None) -> Sentence:
    if right:
        said = {"roll": roll, "start": start, "end": right, "own": own}
        return tr(
            "a {roll} from square {start} leads to {end}, but the search goes to {own}", **said
        )
    return tr(
        "the search goes from square {start} to {own}, where no roll leads", start=start, own=own
    )


def queues_again(line: int, square: Square, times: int) -> Sentence:
    return tr(
        "Line {line} queues square {square} at least {times:,} times, where once is enough: mark a "
        "square as seen when it is queued.",
        line=line,
        square=square,
        times=times,
    )


def miscounts(name: str, square: Square, own: int, right: int) -> Sentence:
    return tr(
        "`{name}` gets {own} for square {square}, but should have {right}",
        name=name,
        square=square,
        own=own,
        right=right,
    )


def out_of_order(square: Square, later: Square) -> Sentence:
    return tr(
        "square {square} is searched from before square {later}, which takes fewer rolls",
        square=square,
        later=later,
    )


def no_rotation(name: str, before: object, after: object) -> Sentence:
    return tr(
        "`{name}` goes from {before} to {after}, which no turn of the die gives",
        name=name,
        before=before,
        after=after,
    )
