"""The one kind of failure that a user is meant to see."""


class ProblemError(Exception):
    """Something that the user can put right. It is shown without a traceback, with status 1."""

    def __init__(self, cause: str, cure: str) -> None:
        super().__init__(cause, cure)
        self.cause = cause
        self.cure = cure

    def __str__(self) -> str:
        return f"{self.cause} {self.cure}"
