"""The Learn page: the path from the rules to the table, card reading and the readiness test."""
