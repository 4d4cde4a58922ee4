"""Dealing, grading, drills and review, in plain Python."""
