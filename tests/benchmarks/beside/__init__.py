"""Scripts that run unchanged under this tree and under release 1.0. Each prints JSON."""
