"""One line of the doctor's report."""

from typing import Literal, NamedTuple

from mouthful.system.errors import ProblemError


class Finding(NamedTuple):
    level: Literal["ok", "note", "fault"]
    topic: str
    text: str
    cure: str = ""


def ok(topic: str, text: str) -> Finding:
    return Finding("ok", topic, text)


def note(topic: str, text: str, cure: str) -> Finding:
    """The gadget can be played all the same."""
    return Finding("note", topic, text, cure)


def fault(topic: str, text: str, cure: str) -> Finding:
    return Finding("fault", topic, text, cure)


def w_build() -> Finding:
    return note(
        "MicroPython",
        "It is a W build, on which this computer's firmware cannot be installed.",
        "`mouthful flash` offers to replace it with the plain build, and keeps the games.",
    )


def from_problem(topic: str, problem: ProblemError) -> Finding:
    return fault(topic, problem.cause, problem.cure)
