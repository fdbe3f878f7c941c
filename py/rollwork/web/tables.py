"""Tables as markup, which is far quicker from Python than making each cell."""

from collections.abc import Iterable, Sequence
from html import escape

from rollwork.sentences import translated


def table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    head = "".join(f'<th scope="col">{escape(translated(column))}</th>' for column in columns)
    body = "".join(
        "<tr>" + "".join(f"<td>{escape(translated(cell))}</td>" for cell in row) + "</tr>"
        for row in rows
    )
    return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
