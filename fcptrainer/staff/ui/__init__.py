"""The Staff training page, for surveillance staff."""
