"""The game in pictures: the table, verdicts, the deck and findings."""
