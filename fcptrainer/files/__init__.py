"""Reading and writing spreadsheets and logs."""
