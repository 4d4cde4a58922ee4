"""The tab of the readiness test."""
