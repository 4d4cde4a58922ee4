"""A run-down's layout: which columns and rows hold what. `reading` is the way in."""
