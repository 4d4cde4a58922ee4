"""The "Reading cards" tab."""
