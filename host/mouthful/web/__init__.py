"""The play page and the scoreboard: served from this computer, or in `tab` all in a browser."""
