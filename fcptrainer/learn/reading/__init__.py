"""Reading flashed cards."""
