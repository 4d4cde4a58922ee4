"""The Practice page: dealing, grading, reasons, drills, mastery and review."""
