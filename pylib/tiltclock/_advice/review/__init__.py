"""What is said of one game. `opened.py` has the game and its engine work, and `view.py` gathers the rest for a page."""
