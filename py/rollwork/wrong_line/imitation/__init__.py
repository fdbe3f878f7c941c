"""A small interpreter for all five languages, in which an edit is tried without compiling.

It knows what short solutions use, and only roughly: there is no overflow and no check of types. So
it is believed only if it passes and fails where the solution really does. It has Python run none of
the source, and a solution can reach nothing but the values and functions in `libraries`.

    reading/                 from a source to a tree
    expressions, statements  the tree's nodes, which run themselves
    world, functions         what they run in
    effort                   the limit on what is done within a step
    libraries/               each language's values, operators and standard functions
    running                  all of that together
"""
