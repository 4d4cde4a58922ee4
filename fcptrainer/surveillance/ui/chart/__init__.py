"""Charting a table from video."""
