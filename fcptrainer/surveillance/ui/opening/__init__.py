"""Opening a file: the screen that shows how it was read, and asks what it leaves open."""
