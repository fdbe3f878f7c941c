"""From trials to the chance that each line is wrong."""
