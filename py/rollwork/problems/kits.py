"""What checking needs, for each problem of the catalogue."""

from collections.abc import Iterator, Mapping
from importlib import import_module

from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.kit import AnyKit


class _Kits(Mapping[str, AnyKit]):
    """Each is the `KIT` in its problem's folder, which is imported when it is first asked for."""

    def __getitem__(self, problem_id: str) -> AnyKit:
        folder = f"{PROBLEMS[problem_id].machine}.{problem_id.replace('-', '_')}"
        kit: AnyKit = import_module(f"rollwork.problems.{folder}.kit").KIT
        return kit

    def __iter__(self) -> Iterator[str]:
        return iter(PROBLEMS)

    def __len__(self) -> int:
        return len(PROBLEMS)


KITS: Mapping[str, AnyKit] = _Kits()
