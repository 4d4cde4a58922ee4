"""Watching a player or a table, and calling it."""
