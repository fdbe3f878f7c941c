"""Checking a half's samples. Each answer is kept beside its file, so a run can be resumed."""

import json
import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from pathlib import Path

from tools.published.asking import Said, up_to_the_lines, whole_check
from tools.published.samples import Sample, write_whole

Answered = tuple[Sample, Said]


def measure(samples: Sequence[Sample], folder: Path, jobs: int) -> list[Answered]:
    waiting = [sample for sample in samples if not _answer_file(sample, folder).exists()]
    pool = ProcessPoolExecutor(jobs)
    try:
        asked = [pool.submit(_ask, sample, folder) for sample in waiting]
        for done, future in enumerate(as_completed(asked), 1):
            print(f"{done} of {len(asked)}: {future.result()}", file=sys.stderr)
    finally:
        pool.shutdown(cancel_futures=True)
    return [
        (sample, json.loads(_answer_file(sample, folder).read_text(encoding="utf-8")))
        for sample in samples
    ]


def forget(samples: Sequence[Sample], folder: Path) -> None:
    for sample in samples:
        _answer_file(sample, folder).unlink(missing_ok=True)


def _ask(sample: Sample, folder: Path) -> str:
    ask = up_to_the_lines if sample.role == "slip" else whole_check
    said = ask(folder / sample.file, sample.problem)
    write_whole(_answer_file(sample, folder), json.dumps(said, ensure_ascii=False))
    return sample.file


def _answer_file(sample: Sample, folder: Path) -> Path:
    return (folder / sample.file).with_suffix(".json")
