"""Tries to refute the conditions and mistakes that the checker gives for planted slips.

    python -m tools.audit [--slips 8] [--tries 2000] [--seed 0] [PROBLEM ...]

It prints a line for each program and the counts, and exits with 1 if anything was refuted.
"""

import argparse
import sys
from collections import Counter

from rollwork.problems.catalogue import PROBLEMS
from tests.support.audit import audit


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problems", nargs="*", metavar="PROBLEM", default=list(PROBLEMS))
    parser.add_argument("--slips", type=int, default=8, help="for each problem")
    parser.add_argument("--tries", type=int, default=2_000, help="inputs that lack a condition")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    half = options.slips // 2
    sizes = {"mistakes": half, "slips": options.slips, "beside_mistakes": half}
    counts: Counter[str] = Counter()
    for problem in options.problems:
        for found in audit(problem, tries=options.tries, seed=options.seed, **sizes):
            named = f"{'all' if found.explain_all else 'part'}: {' '.join(found.mistakes)}"
            said = found.condition, found.mistakes and named
            print(problem, found.planted, *filter(None, said), sep=" | ", flush=True)
            if found.failing:
                shortest = min(found.failing, key=len)
                print(f"  FALSE: {len(found.failing)} of {found.tried} fail, as {shortest!r}")
            if found.false_mistakes:
                print("  FALSE:", *found.false_mistakes)
            counts["programs"] += 1
            counts["conditions stated"] += bool(found.condition)
            counts["inputs tried that lack them"] += found.tried
            counts["conditions refuted"] += bool(found.failing)
            counts["mistakes named as the whole cause"] += found.explain_all
            counts["mistakes named in part"] += 0 if found.explain_all else len(found.mistakes)
            counts["mistakes refuted"] += len(found.false_mistakes)
    for name, count in counts.items():
        print(f"{count:>9,} {name}")
    return bool(counts["conditions refuted"] or counts["mistakes refuted"])


if __name__ == "__main__":
    sys.exit(main())
