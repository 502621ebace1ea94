"""The record against each opponent."""
