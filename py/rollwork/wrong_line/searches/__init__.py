"""Judging a search for the fewest rolls."""
