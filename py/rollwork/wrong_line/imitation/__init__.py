"""A small interpreter for all five languages, in which an edit is tried without compiling.

It knows what short solutions use, and only roughly: there is no overflow and no check of types. So
it is believed only where it prints what the solution really printed. It never hands code to Python,
and a solution can reach nothing but the values and functions in `libraries`.

    reading/                 from a source to a tree
    expressions, statements  the tree's nodes, which run themselves
    world, functions         what they run in
    libraries/               each language's values, operators and standard functions
    running                  all of that together
"""
