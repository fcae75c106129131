"""The one kind of failure that a user is meant to see."""


class ProblemError(Exception):
    """Something that the user can put right. It is shown without a traceback, with status 1."""

    def __init__(self, cause: str, fix: str) -> None:
        super().__init__(cause, fix)
        self.cause = cause
        self.fix = fix

    def __str__(self) -> str:
        return f"{self.cause} {self.fix}"
