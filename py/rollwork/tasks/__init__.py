"""Tasks: problems in the form in which the pipeline takes them."""
