"""The Lab page, with a module for each tab."""
