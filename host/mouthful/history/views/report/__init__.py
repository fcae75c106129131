"""The report: one HTML page that needs nothing else, not even scripts."""
