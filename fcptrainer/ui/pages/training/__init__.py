"""The Training page, for surveillance staff."""
