"""The tests, traits and mistakes that dice problems share. Loaded when first needed."""
