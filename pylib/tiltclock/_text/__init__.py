"""Numbers as words, and the shapes that the shell draws."""
