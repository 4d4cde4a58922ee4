"""Surveillance cases: listing them, editing one, its three answers, and the sample."""
