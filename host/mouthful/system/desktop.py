"""Opening a page in the user's browser."""

import os
import sys
import webbrowser


def open_page(address: str) -> bool:
    """Returns whether a browser took it. Some do not return until they are closed."""
    # With no desktop, `webbrowser` would start a text browser in the user's terminal.
    hints = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    has_desktop = sys.platform in ("win32", "darwin") or any(map(os.environ.get, hints))
    return has_desktop and webbrowser.open(address)
