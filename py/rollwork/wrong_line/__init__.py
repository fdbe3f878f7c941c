"""From recordings of a solution and a model to its wrong lines. It knows no language."""
