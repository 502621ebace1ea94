"""Asking a UCI engine about positions. It knows nothing of mistakes."""
