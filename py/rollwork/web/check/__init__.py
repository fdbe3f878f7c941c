"""The panel that checks a solution."""
