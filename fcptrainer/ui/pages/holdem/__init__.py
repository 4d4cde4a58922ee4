"""The Hold’em page."""
