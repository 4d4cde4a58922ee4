"""Play to watch, and whether a call on it was right."""
