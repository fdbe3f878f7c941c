"""From recordings of a solution and the right model to the lines that are most likely wrong.

Only `imitation/` knows the languages. `finder` has the whole flow:

    examples           inputs whose values differ, on which the solution is recorded
    steps/, searches/  judge each step of a run alone, as `rotations` does for the other dice.
                       A stretch of a run that has been judged is a *trial*
    source/, flow      tell what a line reads, so that a result can be followed back
    evidence/          compares wrong trials with right ones, line by line
    mending/           tries small edits of the suspect lines, in the interpreter `imitation/`
    telling, wording   choose what to say, and the run to show it on
"""
