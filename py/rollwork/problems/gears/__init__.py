"""Problems that run on the gears."""
