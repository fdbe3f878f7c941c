"""The `rollwork` command. Each command imports what it needs, so that `solve` starts quickly."""

import argparse
import random
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from rollwork.cli.console import CommandError, read_document, say, write_exactly
from rollwork.machines.board import FINISHES
from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.problem import AnyProblem
from rollwork.site.errors import SiteError

_BAD_USAGE = 2
_INTERRUPTED = 130
_PROBLEM_FILES = {
    "reference": "a solution that is known to be right",
    "generator": "a program that prints a random input; its argument is the seed",
    "validator": "a program that reads an input, and exits with 0 if it is legal",
    "checker": "a program that judges an output, where several are right",
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    # argparse cannot tell `check SOURCE` from `check -- COMMAND`.
    split = words.index("--") if "--" in words and words[0] == "check" else len(words)
    options = _parser().parse_args(words[:split])
    options.command = words[split + 1 :]
    try:
        if sys.stdout is None:
            raise CommandError("standard output is closed")
        return int(options.run(options) or 0)
    except (CommandError, SiteError) as error:
        print(error, file=sys.stderr)
        return _BAD_USAGE
    except OSError as error:
        print(f"{error.filename or 'rollwork'}: {error.strerror or error}", file=sys.stderr)
        return _BAD_USAGE
    except KeyboardInterrupt:
        return _INTERRUPTED


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="rollwork",
        description="Solve, watch and debug judge problems about dice, gears and boards.",
        allow_abbrev=False,
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(
        name: str, run: Callable[[argparse.Namespace], int | None], purpose: str
    ) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)
        sub.set_defaults(run=run)
        return sub

    def collection_option(sub: argparse.ArgumentParser) -> None:
        purpose = "a clone of testcase.ac's repository, or its git URL, whose problems get ids"
        sub.add_argument("--collection", metavar="SOURCE", help=purpose)

    def problem_option(sub: argparse.ArgumentParser, otherwise: str = "") -> None:
        purpose = "an id from `rollwork problems`, or a folder of a problem's files"
        purpose += otherwise and f" (default: {otherwise})"
        sub.add_argument("--problem", required=not otherwise, metavar="ID", help=purpose)
        collection_option(sub)

    file_help = "the input (default: standard input)"
    sub = command("solve", _solve, "print the judge's output for an input")
    sub.add_argument("file", nargs="?", default="-", metavar="FILE", help=file_help)
    problem_option(sub, "detected from the input")

    collection_option(command("problems", _problems, "list the problems"))

    sub = command("generate", _generate, "print a valid random input")
    problem_option(sub)
    sub.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same input")
    sub.add_argument("--size", choices=("small", "max"), default="small", help="default: small")

    sub = command("check", _check, "find the smallest input that a solution fails on")
    sub.usage = (
        "%(prog)s (--problem ID | --reference FILE --generator FILE) [OPTION...] "
        "(SOURCE... | -- COMMAND...)"
    )
    source_help = "a .py, .c, .cpp, .java or .js file, or a folder or zip of them"
    sub.add_argument("sources", nargs="*", type=Path, metavar="SOURCE", help=source_help)
    problem_option(sub, "the one that --reference and --generator make")
    for name, purpose in _PROBLEM_FILES.items():
        sub.add_argument(f"--{name}", type=Path, metavar="FILE", help=purpose)
    sub.add_argument("--tests", type=_within(1, 10**9), metavar="N", help="default: 500")
    sub.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    sub.add_argument("--json", action="store_true", help="print the result as JSON")
    sub.add_argument("--csv", type=Path, metavar="FILE", help="also write the table of files there")

    sub = command("odds", _odds, "work out how long a game on a board takes")
    sub.add_argument("file", nargs="?", default="-", metavar="FILE", help=file_help)
    sub.add_argument("--problem", type=_problem, metavar="ID", help="default: nptel-snakes-1")
    sub.set_defaults(usual_problem=PROBLEMS["nptel-snakes-1"])
    sub.add_argument("--finish", choices=FINISHES, help="default: the problem's own rule")
    sub.add_argument("--json", action="store_true", help="print the result as JSON")

    sub = command("build", _build, "write the self-contained site")
    sub.add_argument("folder", type=Path, metavar="DIR")
    sub.add_argument("--url", default="", help="where it will be published, for link previews")
    without_java = "leave out the Java runtime, which is under the AGPL; Check.java remains"
    sub.add_argument("--without-java", action="store_true", help=without_java)
    collection_option(sub)

    sub = command("serve", _serve, "build the site if needed, and serve it on this machine")
    port_help = "default: 8000, or any that is free"
    sub.add_argument("--port", type=_within(0, 65535), metavar="N", help=port_help)
    sub.add_argument("--no-open", action="store_true", help="do not open a browser")
    collection_option(sub)
    return parser


def _problem(name: str) -> AnyProblem:
    if name not in PROBLEMS:
        known = ", ".join(PROBLEMS)
        raise argparse.ArgumentTypeError(f"there is no problem {name!r}; expected one of {known}")
    return PROBLEMS[name]


def _within(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"found {text}; expected {least} to {most}")
        return int(text)

    return number


def _solve(options: argparse.Namespace) -> None:
    if options.problem and options.problem not in PROBLEMS:
        from rollwork.cli.other_problems import solve

        write_exactly(solve(options))
    else:
        write_exactly(read_document(options.file, PROBLEMS.get(options.problem)).output)


def _problems(options: argparse.Namespace) -> None:
    names: dict[str, str] = {id: problem.name for id, problem in PROBLEMS.items()}
    if options.collection:
        from rollwork.cli.other_problems import titles

        names |= titles(options)
    width = max(map(len, names))
    say("\n".join(f"{id:{width}}  {name}".rstrip() for id, name in names.items()))


def _generate(options: argparse.Namespace) -> None:
    seed = random.getrandbits(32) if options.seed is None else options.seed
    if options.problem in PROBLEMS:
        from rollwork.problems.kits import KITS

        write_exactly(KITS[options.problem].generate(seed, largest=options.size == "max"))
    else:
        from rollwork.cli.other_problems import generate

        write_exactly(generate(options, seed))


def _check(options: argparse.Namespace) -> int:
    from rollwork.cli.check import run

    return run(options)


def _odds(options: argparse.Namespace) -> None:
    from rollwork.cli.odds import run

    run(options)


def _build(options: argparse.Namespace) -> None:
    from rollwork.cli.problem_options import packed_collection
    from rollwork.site.build import build

    collection, with_java = packed_collection(options.collection), not options.without_java
    build(options.folder, with_java=with_java, address=options.url, collection=collection)
    say(f"Built the site in {options.folder}")


def _serve(options: argparse.Namespace) -> None:
    from rollwork.cli.problem_options import packed_collection
    from rollwork.site.server import serve

    collection = packed_collection(options.collection)
    serve(options.port, open_browser=not options.no_open, collection=collection)
