"""The real firmware on simulated parts, in simulated time."""
