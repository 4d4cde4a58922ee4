"""The core that games share. Only `shuffle` loads numba."""
