"""From a source to a tree that can be run."""
