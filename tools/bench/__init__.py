"""Benchmarks. `python -m tools.bench` runs them; docs/performance.md has the figures."""
