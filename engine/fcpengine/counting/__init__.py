"""The core that games share. All but `lookups` load numba."""
