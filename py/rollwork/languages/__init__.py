"""One home for each language: recognising it, preparing it, running it and reading its crashes."""
