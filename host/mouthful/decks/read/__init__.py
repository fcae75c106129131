"""From a file, however it was saved, to one entry for each card."""
