"""Judging a solution that works a machine step by step."""
