"""The audit’s findings, in words."""
