"""The study calculator: from what is typed to every figure and sentence beside it."""
