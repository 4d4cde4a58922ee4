"""The felt table, shared by every page that shows a round."""
