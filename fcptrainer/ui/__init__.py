"""The window. Pages show things and forward input; they compute nothing."""
