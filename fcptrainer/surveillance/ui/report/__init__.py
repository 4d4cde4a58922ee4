"""The report on paper: its layout, its curves, and the dialog for its details."""
