"""What the tools need from outside the checkout: a browser, the unix port, a stock image."""

from mouthful.system.errors import ProblemError


class UnmetNeedError(ProblemError):
    """This computer lacks something and cannot fetch it. The tests that need it are skipped."""
