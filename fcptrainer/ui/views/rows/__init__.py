"""The rows of a strategy card, and how well they are known."""
