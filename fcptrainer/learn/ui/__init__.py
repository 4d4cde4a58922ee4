"""Learn: the path from the rules to the table, reading cards, and the readiness test."""
