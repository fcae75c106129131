"""The [[guest]] tables, and the other ways in which people write a list of names."""

import difflib
import unicodedata
from typing import Any

from mouthful.decks import typography
from mouthful.image.settings import values
from mouthful.image.settings.source_lines import (
    Place,
    SettingError,
    guest_place,
    shown,
    standing_at,
)
from mouthful.image.settings.tables import TABLE_OF
from mouthful.system.errors import ProblemError
from mouthful.system.messages import Message
from mouthful_core import deckfile
from mouthful_core.guests import MOST_NAME_CHARS
from mouthful_core.options import LETTERS, MOST_PLAYERS

_KEYS = ("name", "team", "language", "cards")
_TITLES = ("guest", "guests")
_LATIN_TWINS = dict(zip("АВСЕ", "ABCE", strict=True))

Written = list[tuple[Place, Any]]  # each guest as the file has them


def take_from(document: dict[str, Any]) -> Written:
    """Removes the list from the top of the file or from [game], under either of its names."""
    holders: list[tuple[Place, Any]] = [((), document), (("game",), document.get("game"))]
    lists = [
        ((*place, key), table.pop(key))
        for place, table in holders
        if isinstance(table, dict)
        for key in list(table)
        if key.lower() in _TITLES
    ]
    if not lists:
        return []
    (place, listed), *others = lists
    if others:
        raise SettingError(
            others[0][0],
            f"the guests are in two lists, {_title(place)} and {_title(others[0][0])}.",
            f"Keep to one. {values.GUEST_FIX}",
        )
    if isinstance(listed, dict):
        return [(place, listed)]
    if not isinstance(listed, list):
        raise SettingError(place, f"{place[-1]} cannot be {shown(listed)}.", values.GUEST_FIX)
    return [((*place, index), guest) for index, guest in enumerate(listed)]


def checked(written: Written, team_buttons: int) -> list[dict[str, Any]]:
    """The arguments of a mouthful_core.guests.Guest for each."""
    if len(written) > MOST_PLAYERS:
        raise SettingError(
            written[MOST_PLAYERS][0],
            Message(
                "sheet.guest.too_many",
                f"there are {len(written)} guests, and the gadget takes {MOST_PLAYERS}.",
                most=MOST_PLAYERS,
            ),
            'Let some play under one name, such as "Ann & Bob".',
        )
    guests = [_guest(place, given, LETTERS[:team_buttons]) for place, given in written]
    names: dict[str, str] = {}
    seated = next((guest["name"] for guest in guests if "team" in guest), None)
    for (place, _), guest in zip(written, guests, strict=True):
        name = guest["name"]
        if name.casefold() in names:
            raise SettingError(
                (*place, "name"),
                Message(
                    "sheet.guest.twice",
                    f"there is already a guest called {shown(names[name.casefold()])}.",
                ),
                "Remove one, or tell them apart with an initial or a nickname.",
            )
        names[name.casefold()] = name
        if seated and "team" not in guest:
            raise SettingError(
                (*place, "team"),
                Message(
                    "sheet.guest.no_team", f"{shown(name)} has no team, but {shown(seated)} has."
                ),
                "Give every guest a team, or none.",
            )
    return guests


def check_teams(settings: dict[str, Any], team_buttons: int) -> None:
    """For a board that has fewer buttons than the guests were first checked against."""
    for index, guest in enumerate(settings.get("guests", ())):
        with standing_at((*guest_place(settings, index), "team")):
            _team(guest.get("team", ""), LETTERS[:team_buttons])


def _title(place: Place) -> str:
    return ".".join(map(str, place))


def _guest(place: Place, given: Any, letters: str) -> dict[str, Any]:
    if isinstance(given, str):
        given = {"name": given}
    if not isinstance(given, dict):
        raise SettingError(place, f"a guest cannot be {shown(given)}.", values.GUEST_FIX)
    guest = {}
    for key, value in given.items():
        with standing_at((*place, key)):
            guest[key] = _value(key, value, letters)
    if "name" not in guest:
        raise SettingError(place, "this guest has no name.", 'Add one, such as name = "Ann".')
    return {key: guest[key] for key in _KEYS if guest.get(key)}


def _value(key: str, value: Any, letters: str) -> Any:
    if key not in _KEYS:
        raise _stray(key, value)
    if key == "name":
        return _name(value)
    if key == "team":
        return _team(value, letters)
    exact = values.checked(key, value)
    if key == "cards" and isinstance(exact, str) and exact.lower() == deckfile.PAPER:
        raise ProblemError(
            'one guest cannot have cards = "paper".',
            "Move it under [game], where it is for everyone, or remove it.",
        )
    return exact


def _stray(key: str, value: Any) -> ProblemError:
    near = difflib.get_close_matches(key.lower(), _KEYS, n=1)
    if key in TABLE_OF:
        return ProblemError(
            f"{key} comes after a guest's heading, so it is read as that guest's.",
            f"Move it under [{TABLE_OF[key]}]" + (", or write team." if key == "teams" else "."),
        )
    is_of_many = isinstance(value, dict) or (isinstance(value, list) and near != ["cards"])
    return ProblemError(
        f"a guest has no setting called {shown(key)}.",
        f"Did you mean {near[0]}?"
        if near and not is_of_many
        else f"{values.GUEST_FIX} A guest may also have team, language and cards.",
    )


def _name(value: Any) -> str:
    if not isinstance(value, str):
        raise ProblemError(f"name cannot be {shown(value)}.", values.GUEST_FIX)
    if any(unicodedata.category(char) == "Cc" and char != "\t" for char in value):
        raise ProblemError(
            Message(
                "sheet.guest.retype",
                f"the name {shown(value)} has a line break or another control character.",
            ),
            "Type it afresh, on one line and with no backslash.",
        )
    name = typography.clean(value)
    if not name:
        raise ProblemError(
            Message("sheet.guest.retype", "this guest's name is empty."),
            "Fill it in, or remove the guest.",
        )
    if "," in name or ";" in name:
        raise ProblemError(
            Message("sheet.guest.list", f"the name {shown(name)} looks like a list."),
            f"{values.GUEST_FIX} If it is one name, write it with no comma or semicolon.",
        )
    if missing := typography.missing(name):
        signs = " ".join(missing)
        cause = f"the gadget's font cannot show {shown(signs)} in {shown(name)}."
        raise ProblemError(
            Message("sheet.guest.font", cause, signs=signs),
            "Spell the name in Latin or Cyrillic letters, without that.",
        )
    if len(name) > MOST_NAME_CHARS:
        raise ProblemError(
            Message(
                "sheet.guest.long",
                f"the name {shown(name)} has {len(name)} characters.",
                most=MOST_NAME_CHARS,
            ),
            f"Shorten it to {MOST_NAME_CHARS} or fewer.",
        )
    return name


def _team(value: Any, letters: str) -> str:
    """A blank is no team."""
    letter = str(value).strip().upper()
    if letter in ("", *letters):
        return letter
    why, fix = "", f'Use a button\'s letter, from "A" to "{letters[-1]}".'
    if letter in tuple(LETTERS):
        why = f": there are only {len(letters)} team buttons"
    elif letter.isdecimal():
        why = ": teams have letters, not numbers"
    elif len(letter) == 1 and unicodedata.name(letter, "").startswith("CYRILLIC"):
        twin = _LATIN_TWINS.get(letter)
        why = ": that is a Cyrillic letter" + (f', which only looks like "{twin}"' if twin else "")
        fix += " Type it on a Latin keyboard layout."
    cause = f"team cannot be {shown(value)}{why}."
    raise ProblemError(Message("sheet.guest.team", cause, last=letters[-1]), fix)
