"""What a case's rows mean, and the rounds that they make. `checker` is the way in."""
