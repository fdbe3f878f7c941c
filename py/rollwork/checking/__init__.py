"""Running tests on a solution, shrinking a failure and naming it. Knows no particular problem."""
