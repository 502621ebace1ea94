"""A game as its source states it: reading it, and storing it."""
