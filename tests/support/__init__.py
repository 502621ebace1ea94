"""Builders, servers and page helpers that the tests and benchmarks share."""
