"""The Strategy page."""
