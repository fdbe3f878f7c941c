"""The tests, traits and mistakes that gear problems share. Loaded when first needed."""
