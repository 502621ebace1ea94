"""The operations that the shell may call, a module for each group. `_worker/registry.py` registers them."""
