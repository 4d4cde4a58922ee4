"""What was won, what was due, and whether luck explains it."""
