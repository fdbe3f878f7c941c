"""From a solution that fails to the lines that are most likely wrong."""

from collections.abc import Callable, Sequence

from rollwork.checking.findings import Findings
from rollwork.checking.recording import Recorder
from rollwork.checking.verdicts import Verdict
from rollwork.problems.document import read_as
from rollwork.problems.kit import AnyKit, CheckKit
from rollwork.problems.models import Case, SteppingModel
from rollwork.wrong_line.evidence.ranking import bugs_in, chances_in, with_mends
from rollwork.wrong_line.examples import examples_for
from rollwork.wrong_line.flow import Flow
from rollwork.wrong_line.mending.search import find_mends
from rollwork.wrong_line.rotations import judge_rotations
from rollwork.wrong_line.runs import Judgement, Run
from rollwork.wrong_line.searches.search import judge_search
from rollwork.wrong_line.silence import why_silent
from rollwork.wrong_line.source.program import Program
from rollwork.wrong_line.steps.simulation import judge_steps
from rollwork.wrong_line.telling import findings_from

MOST_LINES = 12_000

_LINES_IN_AN_EXAMPLE = 6_000
_LINES_IN_ALL_EXAMPLES = 12_000


async def find_lines(
    kit: CheckKit[Case],
    recorder: Recorder,
    failing: str,
    verdict: Verdict,
    answer_in: Callable[[str, str], str],
) -> Findings:
    """`answer_in(expected, output)` is an output less its debug prints."""
    examples = await examples_for(kit)
    if not (runs := await watch(kit, recorder, examples, failing, verdict, answer_in)):
        return Findings()
    if verdict == "wrong-answer" and (silence := why_silent(runs)):
        return silence
    judgement = await judge(kit, runs)
    bugs = await bugs_in(judgement, runs) if read_as(kit.problem, failing).is_legal else []
    if bugs and verdict != "time-limit":
        bugs = with_mends(bugs, await find_mends(kit.problem, runs, examples, chances_in(bugs)))
    return findings_from(runs, judgement, bugs)


async def watch(
    kit: CheckKit[Case],
    recorder: Recorder,
    cases: Sequence[Case],
    failing: str,
    verdict: Verdict,
    answer_in: Callable[[str, str], str],
) -> list[Run]:
    """The run on the failing input, and then those on examples. None if it cannot be recorded."""
    problem = kit.problem
    recordings = await recorder.record([failing], MOST_LINES, MOST_LINES)
    if not recordings or not recordings[0].lines:
        return []
    examples = {problem.format.write([case]): [case] for case in cases}
    examples.pop(failing, None)
    recordings += await recorder.record(
        list(examples), _LINES_IN_AN_EXAMPLE, _LINES_IN_ALL_EXAMPLES
    )
    inputs = {failing: read_as(problem, failing).cases, **examples}
    program, runs = Program(recorder.outline, recordings), []
    for (text, given), recording in zip(inputs.items(), recordings, strict=False):
        expected, output = problem.model.output(given), recording.output
        answer = output and answer_in(expected, output)
        if recording.lines:
            runs.append(
                Run(
                    text,
                    given,
                    expected,
                    answer,
                    Flow(program, recording),
                    verdict if text == failing else None,
                )
            )
    return runs


async def judge(kit: AnyKit, runs: Sequence[Run]) -> Judgement:
    problem = kit.problem
    if isinstance(problem.model, SteppingModel):
        return await judge_steps(problem.model, runs)
    if problem.asks_fewest_rolls and problem.game:
        return await judge_search(problem.game, runs)
    return await judge_rotations(runs)
