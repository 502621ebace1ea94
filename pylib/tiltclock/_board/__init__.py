"""Rules, notation and openings. Importing any of these modules loads python-chess."""
