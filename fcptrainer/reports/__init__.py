"""PDFs and printed cards. They need Qt, but no display."""
