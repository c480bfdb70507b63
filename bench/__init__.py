"""Benchmarks. `python -m bench [SECTION ...]` prints the tables of docs/performance.md."""
