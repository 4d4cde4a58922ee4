"""A hand in play, wherever it is dealt."""
