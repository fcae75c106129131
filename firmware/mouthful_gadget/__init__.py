"""The application. It reaches the world only through `parts.Parts`."""

FOREVER_MS = 60_000  # how long a part asks to be left alone when it has nothing to do
