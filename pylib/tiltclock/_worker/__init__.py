"""The library as the page uses it: a workspace, and operations on it that are called by name."""
