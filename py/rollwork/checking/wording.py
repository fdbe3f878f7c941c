"""A result in words, for the page and the command line alike."""

from rollwork.checking.prints import PlaceName
from rollwork.checking.progress import Phase
from rollwork.checking.result import Condition, Result, Stop
from rollwork.checking.verdicts import Overlooked, Verdict, trimmed
from rollwork.sentences import Sentence, paragraph, tr, trn

TITLES: dict[Verdict, Sentence] = {
    "passed": tr("Passed"),
    "wrong-answer": tr("Wrong answer"),
    "presentation": tr("Presentation error"),
    "runtime-error": tr("Runtime error"),
    "time-limit": tr("Time limit exceeded"),
    "output-limit": tr("Output limit exceeded"),
    "compile-error": tr("Compile error"),
}

SEEN_ON = tr("Where the cause was seen")
"""The title of a result's `findings.seen_on`."""

_OVERLOOKED: dict[Overlooked, Sentence] = {
    "trailing spaces": tr(
        "Some lines end in spaces that the expected output lacks. That passes here."
    ),
    "final newlines": tr("The output differs in its final newlines. That passes here."),
    "added newline": tr(
        "The output ends with a newline, and the judge's has none. That passes here."
    ),
}
_REPEATS_ITSELF = tr(
    "The generator made only a few different inputs. If the problem has more, this pass shows "
    "little: seed its random numbers with its first argument, and with nothing else."
)
_AT_THE_END = tr("Rollwork took the end of the output as your answer.")
_IN_TURNS = tr("Rollwork took your answer's lines to come in turn with the extra ones.")
_PLACES: dict[PlaceName, Sentence] = {
    "end": _AT_THE_END,
    "end of line": _AT_THE_END,
    "start": tr("Rollwork took the start of the output as your answer."),
    "last of each": _IN_TURNS,
    "first of each": _IN_TURNS,
}


def headline(result: Result) -> Sentence:
    title = TITLES[result.verdict]
    if result.verdict == "passed" or not result.tests:
        return title
    return tr("{verdict} on test {number:,}", verdict=title, number=result.tests)


def progress(phase: Phase, done: int, tests: int) -> Sentence:
    if phase == "testing":
        return tr("Test {number:,} of {tests:,}", number=min(done + 1, tests), tests=tests)
    if phase == "shrinking":
        return trn(
            "Found a failure; making it smaller ({count:,} run)",
            "Found a failure; making it smaller ({count:,} runs)",
            done,
        )
    return tr("Looking for the mistake") if phase == "naming" else tr("Looking for the cause…")


def findings(result: Result) -> list[Sentence]:
    """One sentence for each line, the likeliest first, and what belongs to no line."""
    return [*(blame.sentence for blame in result.findings.lines), *result.findings.remarks]


def mistakes(result: Result) -> list[Sentence]:
    """Without its label, a mistake's sentence can be taken for a rule of the problem."""
    return [tr("Mistake: {mistake}", mistake=each.sentence) for each in result.mistakes.shown]


def more_is_wrong(result: Result) -> Sentence | None:
    shown = result.mistakes.shown
    if not shown or result.mistakes.explain_all:
        return None
    if result.mistakes.leave_failures:
        return tr("That does not explain every wrong output, so something else is wrong too.")
    return tr("Something else may be wrong too. Mend this first, and check again.")


def condition(result: Result) -> Sentence | None:
    """Beside a line, or its printing nothing, only one that names a rule adds anything."""
    if not (found := result.extent.condition):
        return None
    if (found.is_circumstantial or not found.clauses) and (findings(result) or _is_silent(result)):
        return None
    early = None
    if found.stopped_after:
        early = tr(
            "A test counted as failed once it had run for {seconds:.2g} s.",
            seconds=found.stopped_after,
        )
    return paragraph(_when(found), early)


def notes(result: Result) -> list[Sentence]:
    """What else there is to say, but for `about_prints`."""
    cautions, run = result.cautions, result.run
    if result.verdict == "passed":
        overlooked = (_OVERLOOKED[each] for each in cautions.overlooked)
        return [
            *([] if run else [_all_passed(result.tests, cautions.has_few_tests)]),
            *([_REPEATS_ITSELF] if cautions.repeats_itself and not run else []),
            *overlooked,
            *cautions.objections,
        ]
    said: list[Sentence | None] = [*result.outcome.notes, cautions.why_wrong]
    if cautions.is_unstable:
        said.append(
            tr(
                "The solution gives different answers to the same input. Look for random numbers, "
                "the order of a set, or a variable that is read before it is given a value."
            )
        )
    if run and run.size == "cut-short":
        said.append(tr("A smaller input might fail too: shrinking was cut short."))
    if result.extent.is_unfinished:
        said.append(
            tr(
                "Some runs were slow, so Rollwork stopped looking for what the failing inputs have "
                "in common. If this computer was busy, check again."
            )
        )
    said.append(_stopped(cautions.stop) if cautions.stop else None)
    if result.stopped_at:
        where = tr(
            "It happened to be at line {line} when it was stopped. The bug may be elsewhere.",
            line=result.stopped_at,
        )
        said.append(where)
    if result.outcome.is_cut:
        said.append(tr("The output is long, so only its start is shown."))
    if cautions.is_illegal:
        said.append(tr("The judge would not send this input, so failing on it may be no bug."))
    return list(filter(None, [*said, _plain_to_see(result)]))


def doubt_of_a_pass(result: Result) -> Sentence | None:
    """In the same words for every solution of a class."""
    if result.cautions.has_few_tests:
        return tr(
            "Only the problem’s fixed tests were run. That shows little: most wrong solutions pass "
            "the samples."
        )
    return _REPEATS_ITSELF if result.cautions.repeats_itself else None


def about_prints(result: Result) -> Sentence | None:
    if not (prints := result.cautions.prints):
        return None
    if prints.place is None:
        return tr(
            "Your program prints more lines than the answer has, and Rollwork cannot tell which "
            "are meant as the answer. Remove any debug prints, or send them to standard error, "
            "and check again."
        )
    must_go = tr(
        "Your program prints more than the answer, and the judge counts all of it. Before you "
        "submit, remove the prompts and debug prints, or send them to standard error."
    )
    rest = tr("The rest of this result is about the answer alone, without the extra lines.")
    if prints.right_in:
        rest = trn(
            "Apart from them, the answer was right in {count:,} test.",
            "Apart from them, the answer was right in all {count:,} tests.",
            prints.right_in,
        )
    return paragraph(must_go, _PLACES.get(prints.place), rest)


def for_want_of_a_cause(result: Result, *, knows_rules: bool = True) -> Sentence | None:
    """To be said once a check has ended."""
    has_cause = result.mistakes.shown or findings(result) or condition(result) or result.lines
    if has_cause or _plain_to_see(result) or result.verdict != "wrong-answer":
        return None
    advice = tr(
        "Rollwork found no cause that it is sure of. Step through this input, and look for the "
        "first place where your program does something that you did not expect."
    )
    if not knows_rules:
        advice = tr(
            "Rollwork names causes only for its built-in problems. Step through this input, and "
            "look for the first place where your program does something that you did not expect."
        )
    return advice if result.can_have_cause else None


def _all_passed(tests: int, are_few: bool) -> Sentence:
    if are_few:
        return trn(
            "It passed the {count:,} fixed test that there is. That shows little: most wrong "
            "solutions pass the samples. With a reference and a generator, hundreds could be run.",
            "It passed the {count:,} fixed tests that there are. That shows little: most wrong "
            "solutions pass the samples. With a reference and a generator, hundreds could be run.",
            tests,
        )
    return trn(
        "All {count:,} test passed. That is evidence, not proof.",
        "All {count:,} tests passed. That is evidence, not proof.",
        tests,
    )


def _is_silent(result: Result) -> bool:
    return result.verdict == "wrong-answer" and bool(result.run and not result.run.answer.strip())


def _plain_to_see(result: Result) -> Sentence | None:
    if not (run := result.run) or result.outcome.failure or result.outcome.is_cut:
        return None
    answer, expected = trimmed(run.answer), trimmed(run.expected)
    if result.verdict == "presentation" and answer == expected:
        return tr("The last line of the output has no newline, and the judge does not accept that.")
    if _is_silent(result) and run.prints:
        return tr("Apart from its debug prints, your program printed no answer for this input.")
    if _is_silent(result):
        return tr("Your program printed nothing.")
    if answer != expected and answer.casefold() == expected.casefold():
        return tr("Only upper and lower case differ, and the judge tells them apart.")
    return None


def _stopped(stop: Stop) -> Sentence:
    stopped = tr("It was stopped after {seconds:g} s.", seconds=stop.seconds)
    if stop.judges_seconds is None:
        return paragraph(stopped, tr("This judge's own limit is not known."))
    allowed = tr("The judge allows {seconds:g} s.", seconds=stop.judges_seconds)
    return paragraph(stopped, allowed, stop.why_longer)


def _when(found: Condition) -> Sentence:
    kind, clauses, failed, having, others = found[:5]
    if kind == "everywhere":
        return tr(
            "It fails almost everywhere: {failed:,} of {tests:,} tests failed.",
            failed=failed,
            tests=having,
        )
    if kind == "mostly":
        return tr(
            "It fails on most inputs: {failed:,} of {tests:,} tests failed.",
            failed=failed,
            tests=having,
        )
    counts = {"failed": failed, "having": having, "others": others}
    if len(clauses) == 1:
        return tr(
            "It fails only when {clause}: {failed:,} of {having:,} such tests failed, "
            "and none of the {others:,} others.",
            clause=clauses[0],
            **counts,
        )
    pair = {"first": clauses[0], "second": clauses[1], **counts}
    if kind == "any-of":
        return tr(
            "It fails only when {first}, or when {second}: {failed:,} of {having:,} such tests "
            "failed, and none of the {others:,} others.",
            **pair,
        )
    return tr(
        "It fails only when {first}, and {second}: {failed:,} of {having:,} such tests failed, "
        "and none of the {others:,} others.",
        **pair,
    )
