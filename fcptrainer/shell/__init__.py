"""The window’s frame: starting, the sidebar, Settings, Help and closing."""
