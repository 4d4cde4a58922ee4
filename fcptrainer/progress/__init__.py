"""One trainee’s record, summed up."""
