"""The games pulled from gadgets, and all that is told about them. See docs/reference/history.md."""
