"""For each language, code that reads a problem's input and does no more."""
