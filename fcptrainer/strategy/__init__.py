"""The Strategy page: cards to learn and print, and the map of best play."""
