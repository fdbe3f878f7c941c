"""Learning from a solution's outputs where its answer stands among its prints."""

from collections.abc import Sequence
from itertools import chain, islice
from random import Random

from rollwork.checking.mistakes import fits
from rollwork.checking.prints import PICKS, AnswerFilter, PlaceName, lines_of, shapes_of
from rollwork.checking.task import Rules
from rollwork.checking.tester import Tester, Trial
from rollwork.checking.verdicts import trimmed

_TESTS = 60
_FEWEST_RIGHT = 5
_OFTEN = 0.25
_NEARLY_ALL = 0.9
_WORDS = "yes\nno"


def plain_filter(rules: Rules) -> AnswerFilter:
    """It goes by the shapes of lines alone, and so needs no evidence."""
    shapes, words = shapes_of(rules.example_outputs), shapes_of([_WORDS])
    return AnswerFilter(shapes | words if shapes & words else shapes)


def may_hide_prints(filter: AnswerFilter, trial: Trial) -> bool:
    """Whether a filter that has learnt nothing may be taking prints for part of this answer."""
    is_plain = filter.place == "anywhere" and not filter.has_prints
    return is_plain and trial.verdict == "wrong-answer" and _is_unclear(filter, trial)


async def learn_filter(tester: Tester, failure: Trial) -> AnswerFilter | None:
    """None unless the shapes of the problem's answers are known."""
    if not (rules := tester.task.rules):
        return None
    plain = plain_filter(rules)
    is_plain = not (_is_unclear(plain, failure) or _prints(plain, failure))
    if failure.verdict != "wrong-answer" or is_plain:
        return plain
    trials: list[Trial] = []

    def is_cut_off(trial: Trial) -> bool:
        trials.extend([] if trial.outcome.failure or trial.outcome.is_cut else [trial])
        return trial.verdict == "time-limit" or trial.outcome.is_costly

    await tester.first(chain([failure.test], islice(rules.small(Random(0)), _TESTS)), is_cut_off)
    found = plain._replace(place=_place(rules, plain, trials))
    clear = (t for t in trials if t.verdict != "passed" and not _is_unclear(found, t))
    shapes = shapes_of(_prints(found, trial) for trial in clear)
    return found._replace(print_shapes=shapes)


def _place(rules: Rules, plain: AnswerFilter, trials: Sequence[Trial]) -> PlaceName | None:
    """The place that most often holds the right answer, if one does so often enough."""
    # A print may have the answer's shape while the answer itself follows a prompt.
    unclear = [
        t
        for t in trials
        if _is_unclear(plain, t) or (_prints(plain, t) and not _holds_the_answer(plain, t))
    ]
    if not unclear:
        return plain.place
    for suspect in rules.suspects:
        if all(fits(suspect.predict(trial.test), _answer(plain, trial)) for trial in trials):
            return plain.place
    # Where the number of lines depends on the run, too many can be the bug itself.
    is_counted = len({len(lines_of(trial.test.expected)) for trial in trials}) > 1
    is_habit = len(unclear) >= _NEARLY_ALL * sum(bool(trial.test.expected) for trial in trials)
    places: list[PlaceName] = ["after text", *(PICKS if is_habit or not is_counted else ())]

    def rights(place: PlaceName) -> list[str]:
        placed = plain._replace(place=place)
        return [t.test.expected for t in unclear if _answer(placed, t) == trimmed(t.test.expected)]

    found = rights(best := max(places, key=lambda place: len(rights(place))))
    # Outputs of one value, such as rows of zeros, are found anywhere by luck.
    values = {frozenset(lines_of(output)) for output in found if output}
    is_telling = len(values) > 1 or (
        is_counted and _is_regular(plain, trials) and not _may_be_printed(values, plain, unclear)
    )
    placed = plain._replace(place=best)
    missed = [t for t in unclear if _answer(placed, t) != trimmed(t.test.expected)]
    elsewhere = sum(_holds_the_answer(plain, trial) for trial in missed)
    is_wandering = elsewhere >= max(_FEWEST_RIGHT, _NEARLY_ALL * len(missed))
    if len(found) >= _FEWEST_RIGHT and is_telling and not is_wandering:
        return best
    longer = [trial for trial in unclear if _surplus(plain, trial) > 0]
    too_long = sum(not _could_be_a_bug(rules, plain, trial) for trial in longer)
    if is_counted and not too_long:
        return plain.place
    holding = sum(_holds_the_answer(plain, trial) for trial in longer)
    is_often_too_long = too_long >= max(_FEWEST_RIGHT, _OFTEN * len(longer))
    is_extra = not is_counted or is_often_too_long or holding >= _NEARLY_ALL * len(longer)
    if longer and is_extra and not any(_prints(plain, trial) for trial in trials):
        return None
    return None if len(longer) >= _NEARLY_ALL * len(trials) else plain.place


def _could_be_a_bug(rules: Rules, filter: AnswerFilter, trial: Trial) -> bool:
    """Whether some mistake prints as many lines. A wrong step may then do so too, as by making a
    move that should be skipped."""
    lines = len(lines_of(_answer(filter, trial)))
    return any(len(lines_of(each.predict(trial.test))) >= lines for each in rules.suspects)


def _may_be_printed(
    values: set[frozenset[str]], filter: AnswerFilter, trials: Sequence[Trial]
) -> bool:
    """Whether some place sets aside those values and no others, as where the print is a bare 0."""
    filters = (filter._replace(place=place) for place in PICKS)
    aside = (frozenset(line for t in trials for line in lines_of(_prints(f, t))) for f in filters)
    return any(each in values for each in aside)


def _is_regular(filter: AnswerFilter, trials: Sequence[Trial]) -> bool:
    """Whether there are always as many lines too many, in all or for each line of the answer."""
    counts = [(len(lines_of(_answer(filter, t))), len(lines_of(t.test.expected))) for t in trials]
    surpluses = {found - wanted for found, wanted in counts if wanted}
    return len(surpluses) == 1 or len({found / wanted for found, wanted in counts if wanted}) == 1


def _holds_the_answer(filter: AnswerFilter, trial: Trial) -> bool:
    lines = iter(lines_of(_answer(filter, trial)))
    return all(line in lines for line in lines_of(trial.test.expected))


def _answer(filter: AnswerFilter, trial: Trial) -> str:
    return trimmed(filter.split(trial.test.expected, trial.outcome.stdout).answer)


def _prints(filter: AnswerFilter, trial: Trial) -> str:
    return filter.split(trial.test.expected, trial.outcome.stdout).prints


def _surplus(filter: AnswerFilter, trial: Trial) -> int:
    return len(lines_of(_answer(filter, trial))) - len(lines_of(trial.test.expected))


def _is_unclear(filter: AnswerFilter, trial: Trial) -> bool:
    """Whether too many lines have the answer's shape, or a line that should have it may not."""
    surplus, expected = _surplus(filter, trial), trial.test.expected
    is_shaped = shapes_of([_answer(filter, trial)]) <= filter.shapes | shapes_of([expected])
    return surplus > 0 or (surplus < 0 and bool(_prints(filter, trial))) or not is_shaped
