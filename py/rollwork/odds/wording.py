"""The odds in words, for the page and the command line alike."""

_LARGE = 1e9


def figure(rolls: float | None) -> str:
    if rolls is None:
        return "none"
    if abs(rolls) >= _LARGE:
        return f"{rolls:.3g}"
    return f"{rolls:,}" if isinstance(rolls, int) else f"{rolls:,.2f}"


def describe_effect(added: float | None) -> str:
    if added is None:
        return "no finite answer"
    if round(added, 2) == 0:
        return "makes next to no difference"
    return f"{'adds' if added > 0 else 'saves'} {figure(abs(added))} rolls"
