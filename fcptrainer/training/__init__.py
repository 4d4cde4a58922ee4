"""Dealing, grading and scoring, in plain Python."""
