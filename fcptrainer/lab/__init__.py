"""The Lab page: the calculator, exact edges, the simulator and side bets."""
