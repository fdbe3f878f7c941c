"""From recordings of a solution and the right model to the lines that are most likely wrong.

It knows no language. `finder` has the whole flow:

    examples          inputs whose values differ, on which the solution is recorded
    simulation        cuts runs into steps, learns which variable is which part of the state,
    search, rotations   and judges each step alone. A judged stretch of a run is a *trial*
    flow, trials      follow a trial's result back to the lines that it came from
    clues, ranking    compare wrong trials with right ones, line by line, and weigh what they show
    telling, wording  choose what to say, and the run to show it on
"""
