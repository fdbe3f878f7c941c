"""The part of the session that checks a solution. The page loads it when it is first needed."""
