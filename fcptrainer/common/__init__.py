"""What every feature shares: formats, tables of results, stored ids and safe files."""
