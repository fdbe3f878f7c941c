"""When a solution fails: what all of its failing tests have in common."""
