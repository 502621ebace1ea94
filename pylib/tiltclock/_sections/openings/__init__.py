"""The player's openings."""
