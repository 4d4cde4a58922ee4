"""Leads a player from the rules to the table: the path, each day's work, and his tests."""
