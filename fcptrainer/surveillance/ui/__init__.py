"""The Surveillance page. `cases` and `luck` are its two tabs."""
