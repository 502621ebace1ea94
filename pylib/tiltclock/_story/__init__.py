"""What is worth knowing with or without a verdict: habits, the clock, the slump and sessions. See docs/habits.md."""
