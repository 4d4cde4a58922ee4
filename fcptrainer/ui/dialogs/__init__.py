"""Dialogs that belong to the window, and to no one page."""
