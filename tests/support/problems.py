"""Stepping through, playing and generating a problem's input in one line."""

from itertools import islice

from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.controls import Action
from rollwork.problems.document import read_as
from rollwork.tasks.built_in import built_in


def read(problem_id, text):
    return read_as(PROBLEMS[problem_id], text)


def steps(problem_id, text):
    trace = PROBLEMS[problem_id].model.trace(read(problem_id, text).cases[0])
    return [trace.at(number) for number in range(trace.steps + 1)]


def played(problem_id, text, step, verb, *args):
    document = read(problem_id, text)
    case = document.problem.hand.play(document.cases[0], step, Action(verb, args)).case
    return document.with_case(0, case)


def early_cases(problem_id):
    return [case for test in islice(built_in(problem_id).tests(0), 300) for case in test.made_from]
