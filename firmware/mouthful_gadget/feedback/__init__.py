"""Brief answers that the whole table gets, on the ring and from the piezo."""
