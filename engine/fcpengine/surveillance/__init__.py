"""Evidence of hole-card play, simulated players to try it on, and the odds of a win."""
