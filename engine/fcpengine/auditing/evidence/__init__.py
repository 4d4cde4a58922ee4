"""Whether the play followed hidden cards. `weighing` is the way in."""
