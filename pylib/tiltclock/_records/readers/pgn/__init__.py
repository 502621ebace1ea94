"""PGN from either site or from anywhere else. `scanner` finds the games, and `game` reads one with the rest."""
