"""Schematic drawings of a packet leaving the shuffler, made from `staff.leaks.geometry`."""
