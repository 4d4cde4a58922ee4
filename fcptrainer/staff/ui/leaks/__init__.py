"""See the leak: lessons in moving drawings, and a drill."""
