"""What a case's rows mean, and the rounds that they make. `rows` is the way in."""
