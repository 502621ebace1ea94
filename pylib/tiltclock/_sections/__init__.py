"""The report's sections. Each is a function of a selection, and none imports another."""
