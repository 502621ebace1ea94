"""How the play itself has gone, month by month."""
