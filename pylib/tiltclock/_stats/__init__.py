"""Statistics, with no English and no chess."""
