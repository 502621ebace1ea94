"""What to study, as far as it can be told without an engine. Importing these modules loads python-chess."""
