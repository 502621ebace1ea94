"""How often a lead becomes a win."""
