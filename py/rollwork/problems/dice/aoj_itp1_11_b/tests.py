"""Tests for Dice II, and the ways to simplify one."""

from collections.abc import Iterator, Sequence
from random import Random

from rollwork.machines.die import Die
from rollwork.problems.cuts import with_one_changed, without_runs
from rollwork.problems.dice import aoj
from rollwork.problems.dice.aoj_itp1_11_b.format import MOST_QUESTIONS
from rollwork.problems.dice.aoj_itp1_11_b.model import Quiz, asked_of, poses
from rollwork.problems.dice.kit.face_tests import COUNTING, relabelled
from rollwork.problems.kit import Generator, scaled, up_to


def _edge_quizzes() -> Iterator[Sequence[Quiz]]:
    for die in (COUNTING, aoj.die_of(6, 4, 5, 1, 3, 2)):
        yield from ([Quiz(die, [question])] for question in poses(die))
    yield from ([Quiz(COUNTING, [question, (0, 1)])] for question in poses(COUNTING))
    highest = aoj.die_of(100, 99, 98, 97, 96, 95)
    yield [Quiz(highest, list(poses(highest)))]


def _random_quiz(rng: Random, size: float) -> Quiz:
    die = Die(*rng.sample(rng.choice((range(1, 7), range(10), aoj.VALUES)), 6))
    return Quiz(die, rng.choices(list(poses(die)), k=scaled(rng, size, 1, MOST_QUESTIONS)))


def _simpler_quizzes(case: Quiz) -> Iterator[Quiz]:
    die, questions = case
    yield from (Quiz(die, fewer) for fewer in without_runs(questions))
    yield from (asked_of(other, case) for (other,) in relabelled([die]))
    possible = sorted(poses(die))
    yield from (Quiz(die, changed) for changed in with_one_changed(questions, lambda _: possible))


GENERATOR = Generator(_edge_quizzes, up_to(1, _random_quiz), _simpler_quizzes)
