"""Scenes as SVG text: `stage` draws the machines, and `chart` the length of a game. No DOM."""
