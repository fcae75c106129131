"""WebKitGTK, which is as near to Safari as Linux has. Playwright drives only its own build."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

from tools.needs import UnmetNeedError, require_unix


@contextmanager
def launched_webkit() -> Iterator[WebKitGTK]:
    require_unix("WebKitGTK")
    driver, xvfb = shutil.which("WebKitWebDriver"), shutil.which("Xvfb")
    if not (driver and xvfb):
        raise UnmetNeedError(
            "WebKitWebDriver and Xvfb are not both on PATH.",
            "Install them (on Debian: apt install webkit2gtk-driver xvfb).",
        )
    with _display(xvfb) as display:
        service = WebKitGTKService(
            driver, env=os.environ | {"DISPLAY": display, "GDK_BACKEND": "x11"}
        )
        with WebKitGTK(options=WebKitGTKOptions(), service=service) as browser:
            yield browser


@contextmanager
def _display(xvfb: str) -> Iterator[str]:
    """It cannot run without one."""
    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
