"""What to do this week and over four, from how the player loses."""
