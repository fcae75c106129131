"""The shipped firmware on MicroPython's unix port, for tests and benchmarks."""
