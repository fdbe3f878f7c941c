"""A problem's programs outlast a check, and so must outlast its being stopped."""

import asyncio

from rollwork.checking.runner import Job, Outcome
from rollwork.languages.workers import WorkerRunner, outcome_of_loss
from tests.support.runners import wait_for


class Worker:
    is_alive, program = False, "no program"

    async def ask(self, request, value, patience, on_part):
        on_part(self.program)


def test_a_worker_whose_start_outlived_a_stopped_check_is_still_given_its_program():
    worker = Worker()

    async def revive():
        worker.is_alive = True
        await asyncio.sleep(0)
        worker.program = "the reference"

    async def stop_and_run_again():
        runner = WorkerRunner(
            worker,
            revive=revive,
            outcome_of=Outcome,
            outcome_of_loss=outcome_of_loss,
            slowdown=1,
            why_slower="",
        )
        stopped = asyncio.ensure_future(runner.run([Job("", 1, 1)]))
        await asyncio.sleep(0)
        stopped.cancel()
        return await runner.run([Job("", 1, 1)])

    assert wait_for(stop_and_run_again()) == [Outcome("the reference")]
