"""Reviewing games with Stockfish. The page runs the engine; what it searches, and what that means, is decided here."""
