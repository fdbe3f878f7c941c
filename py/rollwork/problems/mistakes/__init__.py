"""The known ways to get each problem wrong."""
