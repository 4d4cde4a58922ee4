"""The Hold’em page: win percentages, hand frequencies and jackpots."""
