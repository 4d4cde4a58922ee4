"""What a hand is filed under. The codes of these are stored, so each must keep its meaning."""
