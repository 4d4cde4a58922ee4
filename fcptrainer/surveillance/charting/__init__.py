"""Charting a round from video by keys. `keys` is the state machine."""
