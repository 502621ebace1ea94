"""Is this slump normal?"""
