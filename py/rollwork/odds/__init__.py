"""The odds of a board played with a fair die, from its Markov chain. Knows no text and no SVG."""
