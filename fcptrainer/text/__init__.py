"""Wording and number formats, shared by the window, the reports and `fcp`."""
