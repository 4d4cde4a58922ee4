"""Scripts that run unchanged under this tree and under release 2.0. Each prints JSON."""
