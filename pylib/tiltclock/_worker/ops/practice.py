"""Today's positions, and the player's tries at them."""
