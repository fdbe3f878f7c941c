"""PyScript's entry point."""

from rollwork.web.app import start

start()
