"""The player's mistakes and games, to look through and to take away."""
