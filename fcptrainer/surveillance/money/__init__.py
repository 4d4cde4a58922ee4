"""Who won what, whether it was luck, and wrong payouts, in words."""
