"""The pages that come before the card, and their questions."""
