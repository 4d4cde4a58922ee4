"""The Progress page: one trainee’s record, summed up, and his hands to replay."""
