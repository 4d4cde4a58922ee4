"""What pages are handed: settings, workers and the records. Nothing here is drawn."""
