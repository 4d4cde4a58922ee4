"""What is kept between runs: the SQLite records and the settings."""
