"""The readiness test."""
