"""For developers: generators, the emulated chip and benchmarks."""
