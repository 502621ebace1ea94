"""The report as a whole, its exports and the sample player."""
