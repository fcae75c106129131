"""The settings in force: defaults, then what was flashed, then what players chose."""

from mouthful_core import deckfile, defaults, options, paths

from .edges import BACK, GO, NEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .documents import Documents


def button_pins(values: "dict[str, Any]") -> "dict[int, int]":
    """The pin of each button that this build has."""
    pins = dict(enumerate(values["team_pins"][: values["team_buttons"]]))
    pins.update({GO: values["go_pin"], NEXT: values["next_pin"], BACK: values["back_pin"]})
    return pins


class Settings:
    def __init__(self, documents: "Documents") -> None:
        self._documents = documents
        flashed = documents.read(paths.SETTINGS)
        self.version: str = flashed.get("version", "")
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

    def choose_next(self, key: str, among: "list[Any] | tuple[Any, ...]", current: "Any") -> None:
        following = among.index(current) + 1 if current in among else 0
        self.choose(key, among[following % len(among)])

    def pin_of(self, button: int) -> int:
        return button_pins(self.values)[button]

    def line_up(self, first: int = 0) -> options.Options:
        """The game that Home shows. The chosen number of players survives a smaller game."""
        values = self.values
        rules, buttons = values["rules"], values["team_buttons"]
        fewest, most = options.player_range(rules, buttons)
        players = max(fewest, min(values["players"], most))
        return options.Options(
            rules,
            players,
            options.side_count(rules, players, buttons),
            first,
            values["turn_seconds"],
            values["rounds"],
            values["gestures"],
            values["faceoff_clock"] == "restart",
        )

    def deck_for(self, line_up: options.Options, wanted: str = "") -> "deckfile.DeckInfo | None":
        values = self.values
        return deckfile.choose(self.decks, wanted or values["cards"], line_up, values["language"])
