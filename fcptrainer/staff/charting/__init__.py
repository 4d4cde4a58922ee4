"""Charting a tape for practice, and marking the chart against the true one."""
