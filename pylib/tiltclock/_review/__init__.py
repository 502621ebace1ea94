"""What the engine's evaluations say about a game: marks, accuracy, the turning point and what is fair to practise."""
