"""What to do about it: everything that combines sections."""
