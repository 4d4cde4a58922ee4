"""The whole game: full cycles, simulation, strategies and side bets."""
