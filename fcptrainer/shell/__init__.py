"""The window’s frame: starting, the side bar, Settings, Help and closing."""
