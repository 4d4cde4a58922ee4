"""Texas Hold’em: win percentages, hand frequencies and bad-beat jackpots. Nobody folds."""
