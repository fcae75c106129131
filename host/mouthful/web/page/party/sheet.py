"""What is filled in on the sheet, and the files that it stands for. It checks none of them."""

import base64
import re
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Self

import tomli_w

from mouthful.decks import names
from mouthful.decks.read.options import (
    NO_OPTIONS,
    ReadOptions,
    checked_encoding,
    checked_grid,
    checked_separator,
)
from mouthful.image.settings.tables import TABLE_OF
from mouthful.image.settings.values import OPTIONAL_PINS
from mouthful.web.page.wording import refusal
from mouthful_core import deckfile, defaults

_UNNAMED_LIST = "my-cards"
_MOST_CHARACTERS = 100_000
# A browser would save the file under another name, or a shell take it for a flag.
_UNFIT_FOR_A_NAME = re.compile(r'[\\/:*?"<>|~\x00-\x1f]|^[-.]')
_VISIBLE: dict[str | None, str] = {"\t": "tab", " ": "space"}
_OPTION_CHECKS: dict[str, Callable[[str], str]] = {
    "column": str,
    "grid": checked_grid,
    "separator": checked_separator,
    "encoding": checked_encoding,
}


@dataclass
class CardList:
    """Either `text` that was pasted, or a file that was picked, with its `data` in base64."""

    name: str = _UNNAMED_LIST
    text: str = ""
    ending: str = ".txt"
    data: str | None = None
    options: dict[str, Any] = field(default_factory=dict)  # those of ReadOptions, as typed

    @classmethod
    def of_file(cls, path: Path, options: ReadOptions = NO_OPTIONS) -> Self:
        typed = options._asdict() | {
            "separator": _VISIBLE.get(options.separator, options.separator)
        }
        return cls(path.stem, "", path.suffix, base64.b64encode(path.read_bytes()).decode(), typed)

    @classmethod
    def from_json(cls, name: str = _UNNAMED_LIST, language: str = "", **rest: Any) -> Self:
        """The page has a field for the language that a deck's name ends in."""
        return cls(
            f"{_stem(name.strip() or _UNNAMED_LIST)}-{language}" if language else name, **rest
        )

    def as_form(self) -> dict[str, Any]:
        name, language = self.split_name
        return asdict(self) | {"name": name, "language": language}

    @property
    def split_name(self) -> tuple[str, str]:
        return _stem(self.name), names.language_of(self.name)

    @property
    def is_blank(self) -> bool:
        return self.data is None and not self.text.strip()

    @property
    def path(self) -> Path:
        """Only a name: no file is ever opened for it."""
        return Path(_UNFIT_FOR_A_NAME.sub("_", self.name.strip() or _UNNAMED_LIST) + self.ending)

    def contents(self) -> bytes:
        return _encoded(self.text) if self.data is None else base64.b64decode(self.data)

    def read_options(self) -> ReadOptions:
        checked: dict[str, Any] = {}
        for flag, check in _OPTION_CHECKS.items():
            try:
                checked[flag] = check(typed) if (typed := self.options.get(flag)) else None
            except ValueError as error:
                raise refusal(f"sheet.option.{flag}") from error
        if self.data is None:
            checked["encoding"] = "utf-8"
        return ReadOptions(**checked, as_is=bool(self.options.get("as_is")))


@dataclass
class Sheet:
    """Each guest has the keys of a [[guest]]."""

    language: str
    cards: str | list[str] = deckfile.AUTO
    guests: list[dict[str, Any]] = field(default_factory=list)
    lists: list[CardList] = field(default_factory=list)

    @classmethod
    def from_json(cls, filled: dict[str, Any]) -> Self:
        sheet = cls(**filled)
        sheet.lists = [CardList.from_json(**each) for each in filled["lists"]]
        return sheet

    @classmethod
    def from_stored(cls, stored: dict[str, Any]) -> Self | None:
        """Version 1 let a list have a name that is now reserved, such as "mix"."""
        if not stored:
            return None
        sheet = cls.from_json(stored["sheet"])
        if stored["version"] == 1:
            taken = [each.path.stem for each in sheet.lists]
            for each in sheet.lists:
                if names.is_reserved(each.path.stem):
                    each.name = names.permitted(each.path.stem, taken)
        return sheet

    @classmethod
    def from_command_line(cls, settings: dict[str, Any], decks: dict[Path, ReadOptions]) -> Self:
        complete = defaults.with_defaults(settings)
        lists = [
            CardList.of_file(path, options) for path, options in decks.items() if path.is_file()
        ]
        return cls(complete["language"], complete["cards"], settings.get("guests", []), lists)

    def as_form(self) -> dict[str, Any]:
        return asdict(self) | {"lists": [each.as_form() for each in self.lists]}

    def is_like(self, other: "Sheet") -> bool:
        """Whether they differ in nothing but empty fields."""
        return self._filled_in() == other._filled_in()

    def _filled_in(self) -> object:
        lists = [
            (each.path, each.text, each.data, _without_blanks(each.options))
            for each in self.lists
            if not each.is_blank
        ]
        return self.language, self.cards, list(map(_without_blanks, self.guests)), lists

    def check_size(self) -> None:
        """Of all but the lists' cards, which have their own limits."""
        labels = [[each.name, each.ending, each.options] for each in self.lists]
        if _characters([self.language, self.cards, self.guests, labels]) > _MOST_CHARACTERS:
            raise refusal("sheet.long_names")

    def as_toml(self, other_settings: dict[str, Any]) -> bytes:
        """The sheet's own values take the place of any among `other_settings`."""
        tables: dict[str, dict[str, Any]] = {}
        settings = other_settings | {"cards": self.cards, "language": self.language}
        settings |= {key: False for key in OPTIONAL_PINS if settings.get(key) == defaults.NO_PIN}
        for key in filter(settings.__contains__, TABLE_OF):
            tables.setdefault(TABLE_OF[key], {})[key] = settings[key]
        guests = map(_without_blanks, self.guests)
        # One by one, or they would be written in a form that the manual does not show.
        listed = (f"[[guest]]\n{tomli_w.dumps(guest)}" for guest in guests if guest)
        return _encoded("\n".join([tomli_w.dumps(tables), *listed]))


def _stem(name: str) -> str:
    return name.rpartition("-")[0] if names.language_of(name) else name


def _without_blanks(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value}


def _characters(value: object) -> int:
    if isinstance(value, dict):
        value = [*value, *value.values()]
    return sum(map(_characters, value)) if isinstance(value, list) else len(str(value))


def _encoded(text: str) -> bytes:
    # Half of an emoji has no UTF-8. The readers refuse the mark that takes its place.
    return re.sub("[\ud800-\udfff]", "\N{REPLACEMENT CHARACTER}", text).encode()
