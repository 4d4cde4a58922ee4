"""Flashed cards, and saying what they were."""
