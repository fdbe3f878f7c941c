"""The die, the gears and the board: immutable states and their rules. No text, no SVG."""
