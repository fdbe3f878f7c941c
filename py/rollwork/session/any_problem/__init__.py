"""Problems that are known by their files: found in the collection, or brought by the user."""
