"""How a hole card is exposed: the geometry, lessons on it, a drill, and a checklist."""
