"""Trying small edits of a solution, to find a line on which one makes every run right."""
