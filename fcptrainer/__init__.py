"""The Four Card Poker Trainer application. It has no public Python interface."""
