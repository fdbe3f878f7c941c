"""The fuzz targets: each problem's reader, detection, and the decoder of share links."""

import base64
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["rollwork"]):
    from rollwork import InputError
    from rollwork.problems.catalogue import PROBLEMS
    from rollwork.problems.problem import AnyProblem
    from rollwork.reading.decoding import decode
    from rollwork.session import links
    from rollwork.site.sources import cache_folder
    from tests.support.robustness import exercise

TARGETS = [*PROBLEMS, "detection", "links"]
CAPS = "-rss_limit_mb=1024", "-timeout=20", "-max_len=600"


def try_input(data: bytes, problem: AnyProblem | None) -> None:
    try:
        text = decode(data)
    except InputError:
        return
    exercise(text, problem)


def try_link(data: bytes) -> None:
    """As a whole fragment, and as the compressed part of a well-formed one."""
    packed = base64.urlsafe_b64encode(data).decode().rstrip("=")
    for fragment in data.decode(errors="replace"), f"v=1&problem=a&case=0&step=0&input={packed}":
        try:
            link = links.decode(fragment)
        except links.LinkError:
            continue
        assert link is None or links.decode(links.encode(link)) == link


def seeds(target: str) -> Iterator[bytes]:
    problems = [PROBLEMS[target]] if target in PROBLEMS else PROBLEMS.values()
    for text in (example.text for problem in problems for example in problem.examples):
        if target == "links":
            fragment = links.encode(links.Link("zoj-1208", text))
            yield fragment.encode()
            yield base64.urlsafe_b64decode(fragment.rpartition("=")[2] + "==")
        else:
            yield text.encode()
            yield f"예제 입력 1\r\n{text}".encode()


def fuzz(target: str, seconds: str) -> None:
    corpus = Path(cache_folder(), "fuzz", target)
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds(target)):
        (corpus / f"seed-{number}").write_bytes(seed)
    flags = *CAPS, f"-max_total_time={seconds}", f"-artifact_prefix={corpus}-"
    test = try_link if target == "links" else lambda data: try_input(data, PROBLEMS.get(target))
    atheris.Setup([sys.argv[0], str(corpus), *flags], test)
    atheris.Fuzz()


def main(seconds: str = "180", *targets: str) -> None:
    if unknown := set(targets) - set(TARGETS):
        sys.exit(f"No such target: {', '.join(unknown)}. There are: {', '.join(TARGETS)}")
    if len(targets) == 1:
        fuzz(targets[0], seconds)
    # libFuzzer ends its process, so each target gets its own.
    command = sys.executable, "-m", __spec__.name, seconds
    failed = [t for t in targets or TARGETS if subprocess.run([*command, t]).returncode]
    sys.exit(f"Found faults in: {', '.join(failed)}" if failed else 0)


main(*sys.argv[1:])
