"""What the tools need from outside the checkout: a browser, the unix port, a stock image."""

import sys

from mouthful.system.errors import ProblemError


class UnmetNeedError(ProblemError):
    """This computer lacks something and cannot fetch it. The tests that need it are skipped."""


class UnixNeededError(UnmetNeedError):
    """Windows lacks something that no installation would give it."""


def require_unix(what: str) -> None:
    if sys.platform == "win32":
        raise UnixNeededError(f"Windows has no {what}.", "Run this on Linux or macOS.")
