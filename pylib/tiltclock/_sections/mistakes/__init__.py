"""What the engine found in the player's games."""
