"""A sheet's layout: which columns hold what (`columns`), and which rows are hands (`body`)."""
