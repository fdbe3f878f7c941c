"""The odds in words, for the page and the command line alike."""

from rollwork.sentences import Sentence, tr, trc, verbatim

_LARGE = 1e9


def figure(value: float | None, decimals: int = 2) -> Sentence:
    if value is None:
        return trc("in place of a number of rolls", "none")
    if abs(value) >= _LARGE:
        return verbatim(f"{value:.3g}")
    return verbatim(f"{value:,}" if isinstance(value, int) else f"{value:,.{decimals}f}")


def describe_effect(added: float | None) -> Sentence:
    if added is None:
        return tr("no finite answer")
    if round(added, 2) == 0:
        return tr("makes next to no difference")
    rolls = figure(abs(added))
    return tr("adds {n} rolls", n=rolls) if added > 0 else tr("saves {n} rolls", n=rolls)
