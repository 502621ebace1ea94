"""One person's games as a table, with their sessions, pairings and clocks."""
