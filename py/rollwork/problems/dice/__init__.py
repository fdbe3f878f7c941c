"""Problems that run on the die."""
