"""One line of the doctor's report. The static site shows those whose text is a Message."""

from typing import Literal, NamedTuple

from mouthful.system.errors import ProblemError
from mouthful.system.messages import Message


class Finding(NamedTuple):
    level: Literal["ok", "note", "fault"]
    topic: str
    text: str
    fix: str = ""


def ok(topic: str, text: str) -> Finding:
    return Finding("ok", topic, text)


def note(topic: str, text: str, fix: str) -> Finding:
    """The gadget can be played all the same."""
    return Finding("note", topic, text, fix)


def fault(topic: str, text: str, fix: str) -> Finding:
    return Finding("fault", topic, text, fix)


def w_build() -> Finding:
    text = "It is a W build, on which this computer's firmware cannot be installed."
    return note(
        "MicroPython",
        Message("gadget.unfit_micropython", text),
        "`mouthful flash` offers to replace it with the plain build, and keeps the games.",
    )


def from_problem(topic: str, problem: ProblemError) -> Finding:
    return fault(topic, problem.cause, problem.fix)
