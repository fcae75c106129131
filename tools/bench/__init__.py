"""Benchmarks. `python -m tools.bench` runs them; docs/internals/performance.md has the figures."""
