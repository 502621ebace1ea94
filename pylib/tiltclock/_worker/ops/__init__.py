"""The operations that the shell may call, a module for each group. `_worker/operations.py` registers them."""
