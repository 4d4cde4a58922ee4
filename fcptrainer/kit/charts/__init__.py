"""Pages describe a `Plot`; a `Chart` draws it."""
