"""`rollwork odds`."""

import argparse
import json
import sys
from typing import Any

from rollwork.cli.console import CommandError, name_of_input, read_document, say
from rollwork.machines.board import Game
from rollwork.odds.chain import NoOddsError
from rollwork.odds.effects import effects
from rollwork.odds.pausable import result_of
from rollwork.odds.summary import summarise
from rollwork.odds.wording import describe_effect, figure
from rollwork.problems.games import name_of

_MOST_BOARDS = 20
_MOST_EFFORT = 40_000
"""Jumps times squares: each jump's effect takes a solution of the whole board."""


def run(options: argparse.Namespace) -> None:
    problem = options.problem or options.usual_problem
    if problem.game is None:
        raise CommandError(f"{problem.id} has no board; expected a problem that has one")
    advice = "" if options.problem else f" (read as {problem.id}; for another, use --problem)"
    document = read_document(options.file, problem, advice)
    games = map(problem.game, document.cases[:_MOST_BOARDS])
    if len(document.cases) > _MOST_BOARDS:
        print(f"rollwork: note: only the first {_MOST_BOARDS} boards are analysed", file=sys.stderr)
    try:
        boards = [_analyse(game._replace(finish=options.finish or game.finish)) for game in games]
    except NoOddsError as error:
        raise CommandError(str(error), f"{name_of_input(options.file)}:1:1") from None
    if options.json:
        say(json.dumps({**boards[0], "other_boards": boards[1:]}))
    elif len(boards) == 1:
        say(_as_text(boards[0]))
    else:
        say("\n\n".join(f"Board {n}\n{_as_text(board)}" for n, board in enumerate(boards, 1)))


def _analyse(game: Game) -> dict[str, Any]:
    summary = result_of(summarise(game))
    is_affordable = len(game.jumps) * game.goal <= _MOST_EFFORT
    if not is_affordable:
        print("rollwork: note: too many jumps to work out the effect of each", file=sys.stderr)
    route = None if summary.route is None else [move.roll for move in summary.route]
    return {
        "expected_rolls": summary.expected,
        "fewest_rolls": None if route is None else len(route),
        "median_rolls": summary.median,
        "likeliest_rolls": summary.likeliest,
        "finish": game.finish,
        "shortest_game": route,
        "explanation": summary.explanation,
        "jumps": [
            {"kind": name_of(jump), "from": jump.start, "to": jump.end, "added_rolls": rolls}
            for jump, rolls in (result_of(effects(game)) if is_affordable else ())
        ],
    }


def _as_text(board: dict[str, Any]) -> str:
    shortest = ", ".join(map(str, board["shortest_game"] or ()))
    lines = [
        f"Finishing rule   {board['finish']}",
        f"Expected rolls   {figure(board['expected_rolls'])}",
        f"Median rolls     {figure(board['median_rolls'])}",
        f"Likeliest rolls  {figure(board['likeliest_rolls'])}",
        f"Fewest rolls     {figure(board['fewest_rolls'])}" + (shortest and f" ({shortest})"),
    ]
    if board["explanation"]:
        lines += "", board["explanation"]
    if board["expected_rolls"] is not None and board["jumps"]:
        lines.append("")
        lines += (
            f"{j['kind']:6} {j['from']:3}:{j['to']:<3}  {describe_effect(j['added_rolls'])}"
            for j in board["jumps"]
        )
    return "\n".join(lines)
