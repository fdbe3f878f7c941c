"""The tests, traits and mistakes that board problems share. Loaded when first needed."""
