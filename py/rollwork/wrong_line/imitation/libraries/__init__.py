"""Each language's values, operators and standard functions."""
