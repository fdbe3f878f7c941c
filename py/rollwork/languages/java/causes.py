"""Why a solution fails, from which of the held tests it failed and a checksum of its outputs."""

import re
from collections.abc import Sequence

from rollwork.checking import conditions
from rollwork.checking.conditions import Sample
from rollwork.checking.diagnosis import Suspect, named, suspects, the_only
from rollwork.checking.difference import remark
from rollwork.checking.explanation import nearest_passing, with_findings
from rollwork.checking.report import UNEXPLAINED, Report
from rollwork.checking.suite import Test
from rollwork.checking.tester import paced
from rollwork.checking.verdicts import trimmed
from rollwork.languages.java.checker_file import HeldTests, checksum
from rollwork.languages.java.result_line import Findings
from rollwork.problems.kit import UNKNOWN, CheckKit
from rollwork.problems.models import Case

_NUMBERS = re.compile(r"[-0-9 ?]")


async def explained(
    kit: CheckKit[Case],
    held: HeldTests[Case],
    findings: Findings,
    failed: Sequence[bool],
    report: Report,
) -> Report:
    """`failed` has an item for each test that ran."""
    is_answer = report.verdict in ("wrong-answer", "presentation")
    if is_answer and findings.outputs and report.tests <= held.small <= len(failed):
        small, first = held.tests[: held.small], held.tests[report.tests - 1]
        pool = [
            suspect
            async for suspect in paced(suspects(kit))
            if (findings.verdict_if_cut or suspect.explains(first.cases, report.got or ""))
            and _predicts(suspect, small, failed, findings)
        ]
        if suspect := the_only(pool):
            report = named(report, suspect)
    if report.verdict == "wrong-answer" and not report.notes and not report.mistake:
        note = remark(report.expected or "", report.got or "") or UNEXPLAINED
        report = report._replace(notes=(note,))
    return await _with_condition(kit, held, failed, report) if len(failed) >= held.small else report


def _predicts(
    suspect: Suspect[Case], tests: Sequence[Test[Case]], failed: Sequence[bool], findings: Findings
) -> bool:
    """Whether the solution printed what this mistake would, on every one of these tests."""
    outputs = []
    for test, has_failed in zip(tests, failed, strict=False):
        output = suspect.output(test.cases)
        if has_failed == (output == trimmed(test.expected)):
            return False
        outputs.append(output + "\0")
    if any(UNKNOWN in output for output in outputs):
        return checksum(_NUMBERS.sub("", output) for output in outputs) == findings.wording
    return checksum(outputs) == findings.outputs


async def _with_condition(
    kit: CheckKit[Case], held: HeldTests[Case], failed: Sequence[bool], report: Report
) -> Report:
    """No further test can be run to refute a condition, so all that are held must bear it out."""
    samples = [
        Sample(held.tests[at], failed=has_failed, is_blind=at < held.small)
        for at, has_failed in enumerate(failed)
    ]
    sentence = conditions.almost_everywhere(samples)
    condition = None
    if not sentence and len(failed) == len(held.tests):
        condition = await conditions.narrowest(tuple(kit.traits), samples)
        if condition and await conditions.is_borne_out(condition, samples):
            sentence = conditions.only_when(condition, samples)
    sentence = sentence or conditions.on_most_inputs(samples)
    passing = nearest_passing(report.input or "", samples[: held.small], condition)
    return with_findings(report, sentence, passing)
