"""Problems that run on the board."""
