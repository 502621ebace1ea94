"""The clock, one time control at a time: pooling them would hide a problem in one."""
