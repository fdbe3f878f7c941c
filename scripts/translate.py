"""Bring the catalogues in py/locales up to date with the source, and compile them for the page."""

from environment import prepare, run

run(prepare("test", browser=False), "-m", "tools.catalogues")
