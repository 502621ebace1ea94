"""The one model of a mistake. Everything above this package only selects from it, and words it.

`thresholds.py` defines the marks and "winning". `move.py` judges one move, and `game.py` has the engine scan a
whole game. `review.py` makes of that a `GameReview`, with `marks.py`, `accuracy.py` and `turning_point.py`.
`eligibility.py` says what is fair to practise. `cache.py` holds a player's reviews, and is the one place where a deep
look reaches its game. `full.py` takes a game that is opened from the scan's budget to the review's.
"""
