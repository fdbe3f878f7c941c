"""What runs solutions in the page: a worker for each language."""
