"""The player's own mistakes as exercises."""
