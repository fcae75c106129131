"""The simulator as a static web site. docs/site.md says how it works."""
