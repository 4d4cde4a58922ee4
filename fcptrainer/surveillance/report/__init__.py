"""What a case's report says, part by part. `surveillance/ui/report` draws it."""
