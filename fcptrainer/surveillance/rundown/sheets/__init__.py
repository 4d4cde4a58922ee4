"""Any kind of file as a grid of text. `grid_files` is the way in."""
