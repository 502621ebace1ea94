"""One more game? The session under way against a limit, and how a commitment has gone since."""
