"""The Path tab, and its sittings."""
