"""What everything else stands on: arrays, errors, jobs and local time."""
