"""The odds of a board played with a fair die, from its Markov chain."""
