"""Text or bytes as people bring them, to tokens that know their line and column."""
