"""A surveillance case: its rows, how they are checked, and how they are edited."""
