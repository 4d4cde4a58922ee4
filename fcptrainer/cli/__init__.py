"""The `fcp` and `fcptrainer` commands: they parse, call and print."""
