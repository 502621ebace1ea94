"""Readers know formats and nothing else: bytes in, a `Batch` of records out."""
