"""When the player stops and starts, and how the games that follow go."""
