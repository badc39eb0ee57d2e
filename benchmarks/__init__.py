"""Speed and memory. Run one as `python -m benchmarks.NAME`; each prints Markdown tables."""
