"""One period beside the one before."""
