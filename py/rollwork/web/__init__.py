"""The page: the only code that imports PyScript. One file for each part of it."""
