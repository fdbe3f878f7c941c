"""Each problem's tests, the cuts that shrink them, and the traits that describe them."""
