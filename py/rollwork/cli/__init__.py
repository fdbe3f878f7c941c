"""The command line, and building and serving the site."""
