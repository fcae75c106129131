"""mouthful.toml, checked on the host so that the gadget can trust it."""

import difflib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from mouthful.build.settings import values, wiring
from mouthful.build.settings.toml_file import read_toml
from mouthful.system.errors import ProblemError
from mouthful_core import defaults, options
from mouthful_core.rulebooks import BY_NAME, RULEBOOKS

TABLES = {"game": defaults.GAME, "gadget": defaults.GADGET, "hardware": defaults.HARDWARE}
_TABLE_OF = {key: table for table, keys in TABLES.items() for key in keys}
_USUAL_FILE = Path("mouthful.toml")


def locate(path: Path | None) -> Path | None:
    """The file that was named, or else the usual one if it exists."""
    return path or (_USUAL_FILE if _USUAL_FILE.exists() else None)


def load(
    path: Path | None, encoding: str | None = None, warn: Callable[[str], object] = lambda _: None
) -> dict[str, Any]:
    """The keys that the file gives, as one flat table. mouthful_core.defaults has the rest."""
    path = locate(path)
    if path is None:
        return {}
    document = read_toml(path, encoding, warn)
    try:
        given = {key: values.checked(key, value) for key, value in _flatten(document).items()}
        if "team_pins" in given:
            given.setdefault("team_buttons", len(given["team_pins"]))
        complete = defaults.with_defaults(given)
        wiring.check(complete)
        if "players" in given:
            _check_players(complete["rules"], complete["players"], complete["team_buttons"])
    except ProblemError as problem:
        raise ProblemError(f"{path}: {problem.cause}", problem.cure) from problem
    return given


def _flatten(document: dict[str, Any]) -> dict[str, Any]:
    flat = {}
    for name, table in document.items():
        if name in _TABLE_OF:
            raise ProblemError(f"{name} is in no table.", f"Move it under [{_TABLE_OF[name]}].")
        if name not in TABLES:
            if not isinstance(table, dict):
                raise _unknown_key(name, None)
            near = difflib.get_close_matches(name.lower(), TABLES, n=1)
            raise ProblemError(
                f"there is no table called [{name}].",
                f"Did you mean [{near[0]}]?" if near else "Use [game], [gadget] or [hardware].",
            )
        if not isinstance(table, dict):
            raise ProblemError(f"{name} is a table.", f"Write [{name}] once, on its own line.")
        for key, value in table.items():
            if key not in _TABLE_OF:
                raise _unknown_key(key, name)
            if _TABLE_OF[key] != name:
                raise ProblemError(
                    f"{key} does not belong in [{name}].", f"Move it under [{_TABLE_OF[key]}]."
                )
            flat[key] = value
    return flat


def _unknown_key(key: str, table: str | None) -> ProblemError:
    near = difflib.get_close_matches(key.lower(), _TABLE_OF, n=1)
    near = near or [known for known in _TABLE_OF if key.lower() in known.split("_")]
    if near:
        home = _TABLE_OF[near[0]]
        cure = f"Did you mean {near[0]}" + ("?" if home == table else f", under [{home}]?")
    elif table:
        cure = f"[{table}] takes {', '.join(TABLES[table])}."
    else:
        cure = "Remove it."
    return ProblemError(f"there is no setting called {key}.", cure)


def _check_players(rules: str, players: int, buttons: int) -> None:
    fewest, most = options.player_range(rules, buttons)
    if fewest <= players <= most:
        return
    if players < fewest:
        cure = f"Set players = {fewest} or more."
        if players == 2:
            for_two = (f'"{each.name}"' for each in RULEBOOKS if each.fewest_players <= 2)
            cure = f"Two can play with rules = {' or '.join(for_two)}."
    elif not BY_NAME[rules].has_teams:
        cure = f"Each needs a button, so pair up on a letter and set players = {most} or fewer."
    else:
        cure = f"Set players = {most}, and let the others join a team."
    raise ProblemError(f"players = {players}, but {rules} takes {fewest} to {most}.", cure)
