"""The compiled core that games share. Importing any module here loads numba."""
