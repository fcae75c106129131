"""Filling the report's template."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from mouthful.history.analysis import phrases, statistics
from mouthful.history.analysis.entry import Entry
from mouthful.history.analysis.statistics import Person, Statistics
from mouthful.history.analysis.story import tell
from mouthful.history.store.games import History
from mouthful.history.views.report import race
from mouthful.system.progress import tracked
from mouthful.system.terminal import printable
from mouthful_core.options import LETTERS


def figures_of(history: History, entries: Sequence[Entry]) -> Statistics:
    return statistics.gather((entry, history.feats(entry.game_id)) for entry in entries)


def render(
    history: History, entries: Sequence[Entry], figures: Statistics, most_charts: int, chosen: str
) -> str:
    """`chosen` says how the games were filtered, if they were."""
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    # A stray control character could turn the text around it back to front.
    environment.filters |= {"text": printable, "counted": phrases.counted}
    environment.globals |= {"LETTERS": LETTERS, "race": race, "wording": phrases}
    charted = tracked(entries[::-1][:most_charts], "Charting")
    return environment.get_template("report.html").render(
        games=[(entry, race.race_of(tell(history.log(entry.game_id)))) for entry in charted],
        game_count=len(entries),
        period=_period(entries),
        chosen=chosen,
        figures=figures,
        places=_places(figures.leaderboard),
        reading_time=_duration(figures.reading_ms),
        least_games=statistics.LEAST_GAMES,
        least_turns=statistics.LEAST_TURNS,
        unreadable=history.unreadable(),
        today=date.today(),
    )


def _period(entries: Sequence[Entry]) -> str:
    days = [entry.when.days()[0] for entry in entries if entry.when.is_known]
    if not days:
        return "Dates unknown" if entries else ""
    first, last = (f"{day.day} {day:%B %Y}" for day in (min(days), max(days)))
    period = first if first == last else f"{first} to {last}"
    if undated := len(entries) - len(days):
        period += f", and {phrases.counted(undated, 'game')} of unknown date"
    return period


def _places(leaderboard: list[Person]) -> list[int]:
    first_with: dict[object, int] = {}
    return [
        first_with.setdefault(statistics.standing(person), place)
        for place, person in enumerate(leaderboard, 1)
    ]


def _duration(reading_ms: int) -> tuple[int, str]:
    minutes = round(reading_ms / 60_000)
    return (minutes, "minute") if minutes < 600 else (round(minutes / 60), "hour")
