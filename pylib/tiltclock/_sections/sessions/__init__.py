"""When the player plays, and each session's games."""
