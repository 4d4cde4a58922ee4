"""Documents to print or save as PDF. They need no display."""
