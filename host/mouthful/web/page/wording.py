"""The page's words for the messages and the problems of the host's code."""

from collections.abc import Iterator
from typing import Any

from mouthful import languages
from mouthful.languages import Language
from mouthful.system.errors import ProblemError
from mouthful.system.messages import Message
from mouthful.system.terminal import printable


def worded(message: Message, language: Language) -> str:
    fields: dict[str, Any] = {
        name: worded(value, language) if isinstance(value, Message) else value
        for name, value in message.fields.items()
    }
    return "\n".join(map(printable, language.say(message.key, **fields).split("\n")))


def explained(problem: ProblemError, language: Language) -> str:
    """A problem that no page was expected to meet is quoted in English."""
    message = message_of(problem)
    if message is None:
        return language.say("page.failed", reason=printable(str(problem).strip()))
    return worded(message, language)


def message_of(problem: ProblemError) -> Message | None:
    causes = (each.cause for each in chain_of(problem))
    return next((cause for cause in causes if isinstance(cause, Message)), None)


def chain_of(problem: BaseException | None) -> Iterator[ProblemError]:
    """Yields the problem, and then those that it wraps with a file's name or the like."""
    while isinstance(problem, ProblemError):
        yield problem
        problem = problem.__cause__


def refusal(key: str, /, **fields: object) -> ProblemError:
    """A problem that only a page has, and which therefore has no other words."""
    english = languages.load(languages.ENGLISH).say(key, 1, **fields)
    return ProblemError(Message(key, english, **fields), "")
