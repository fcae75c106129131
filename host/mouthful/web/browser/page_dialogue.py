"""What an update says and asks, when a page runs it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol

from mouthful.flash.dialogue import Dialogue
from mouthful.languages import Language
from mouthful.system.messages import Message
from mouthful.web.page.wording import worded


class Panel(Protocol):
    """static/my-gadget.js."""

    def confirm(self, question: str) -> bool: ...
    def show_progress(self, share: float) -> None: ...
    def show_scoreboard(self, values: str) -> None: ...
    def is_watching(self) -> bool: ...


class PageDialogue(Dialogue):
    """Most of what an update says is about flags and files, and has no words for a page."""

    def __init__(self, panel: Panel, language: Language) -> None:
        super().__init__()
        self._panel = panel
        self.language = language
        self.said: list[str] = []

    def say(self, line: str) -> None:
        if isinstance(line, Message):
            self.said.append(worded(line, self.language))

    def tell(self, key: str, /, count: int = 1, **fields: object) -> None:
        self.said.append(self.language.say(key, count, **fields))

    def agrees(self, situation: str, question: str, *, is_harmless: bool = False) -> bool:
        if isinstance(situation, Message):
            return self._panel.confirm(worded(situation, self.language))
        return self._panel.confirm(f"{situation} {question}".strip())

    def ask(self, key: str, /, **fields: object) -> None:
        """Go on only if the user agrees."""
        self.require(self.language.say(key, 1, **fields), "")

    @contextmanager
    def bar(self, label: str, total: int) -> Iterator[Callable[[int], None]]:
        done = 0

        def advance(amount: int) -> None:
            nonlocal done
            done += amount
            self._panel.show_progress(done / total)

        yield advance
