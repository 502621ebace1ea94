"""What happened on the board. Importing any of these modules loads python-chess."""
