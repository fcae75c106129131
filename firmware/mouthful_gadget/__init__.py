"""The application. It reaches its parts only through `parts.Parts`."""
