"""A folder for each page of the side bar. No page imports another."""
