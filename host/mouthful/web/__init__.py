"""The play page and the scoreboard: the `page` itself, run by a `server` or all in a `browser`."""
