"""All of the page's state, and every action on it, with no DOM. `session` is the way in."""
