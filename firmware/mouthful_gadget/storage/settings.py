"""The settings in force: defaults, then what was flashed, then what players chose."""

from mouthful_core import deckfile, defaults, options, paths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from .documents import Documents


class Settings:
    def __init__(self, documents: "Documents") -> None:
        self._documents = documents
        flashed = documents.read(paths.SETTINGS)
        self.version: str = flashed.get("version", "")
        self.languages: Sequence[str] = flashed.get("languages", defaults.LANGUAGES)
        self.decks = [deckfile.DeckInfo(*entry) for entry in flashed.get("decks", ())]
        self._flashed: dict[str, Any] = flashed.get("values", {})
        self.values = defaults.with_defaults(self._flashed)
        # Each choice is stored with the flashed value that it overrode, and lapses with it.
        self._choices = documents.read(paths.CHOICES)
        for key, (chosen, overridden) in list(self._choices.items()):
            if overridden == self._flashed.get(key) or not flashed:
                self.values[key] = chosen
            else:
                del self._choices[key]
                documents.write(paths.CHOICES, self._choices)

    def choose(self, key: str, value: "Any") -> None:
        self.values[key] = value
        self._choices[key] = [value, self._flashed.get(key)]
        self._documents.write(paths.CHOICES, self._choices)

    def choose_next(self, key: str, among: "Sequence[Any]", current: "Any") -> None:
        following = among.index(current) + 1 if current in among else 0
        self.choose(key, among[following % len(among)])

    def line_up(self, first: int = 0) -> options.Options:
        """The game that Home shows."""
        return options.line_up(self.values, first)

    def deck_for(self, line_up: options.Options, wanted: str = "") -> "deckfile.DeckInfo | None":
        values = self.values
        return deckfile.choose(self.decks, wanted or values["cards"], line_up, values["language"])
