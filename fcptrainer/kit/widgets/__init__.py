"""Plain controls in the window's own styles."""
