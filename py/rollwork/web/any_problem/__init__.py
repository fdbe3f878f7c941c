"""The page for problems that are known by their files."""
