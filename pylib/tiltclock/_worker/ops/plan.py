"""This week's plan, and the page to hand over."""
