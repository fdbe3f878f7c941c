"""The panel of board odds."""
