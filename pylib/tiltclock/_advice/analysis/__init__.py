"""The analysis board: its positions, the engine's view of them, the verdict on a move that is tried, and its PGN.

The shell holds the tree of moves. It names a position by a starting FEN and the moves from there, so repetition counts.
"""
