"""Cards, chips, and the layout and painter of a table."""
