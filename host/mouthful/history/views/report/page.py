"""Filling the report's template."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

from mouthful import languages
from mouthful.history.analysis import phrases, statistics
from mouthful.history.analysis.entry import Entry
from mouthful.history.analysis.feats import Feats, feats_of
from mouthful.history.analysis.statistics import Statistics
from mouthful.history.analysis.story import tell
from mouthful.history.store.games import History
from mouthful.history.store.selection import Filter
from mouthful.history.views.report import race
from mouthful.languages import ENGLISH, Language
from mouthful.languages.templates import templates_in
from mouthful.system.progress import tracked
from mouthful.system.terminal import printable
from mouthful_core.options import LETTERS
from mouthful_core.rulebooks import BY_NAME


def figures_of(history: History, entries: Sequence[Entry], is_evening: bool = False) -> Statistics:
    """A card that was dropped is left out, even if that was in a game that is not among these."""
    dropped = history.dropped_texts()

    def feats_without_drops(game_id: str) -> Feats:
        feats = history.feats(game_id)
        if feats.fastest and feats.fastest.text in dropped:
            return feats_of(tell(history.log(game_id)), dropped)
        return feats

    games = ((entry, feats_without_drops(entry.game_id)) for entry in entries)
    return statistics.gather(games, dropped, is_evening)


def render(
    history: History,
    entries: Sequence[Entry],
    figures: Statistics,
    most_charts: int,
    chosen: Filter,
    language_code: str = ENGLISH,
) -> str:
    language = languages.load(language_code)
    environment = templates_in(Path(__file__).parent, language)
    # A stray control character could turn the text around it back to front.
    environment.filters["text"] = printable
    environment.globals |= {"LETTERS": LETTERS, "race": race, "phrases": phrases}
    charted = tracked(entries[::-1][:most_charts], "Charting")
    stories = ((entry, tell(history.log(entry.game_id))) for entry in charted)
    return environment.get_template("report.html").render(
        games=[(entry, race.race_of(story, language_code)) for entry, story in stories],
        game_count=len(entries),
        has_only_tasks=_has_only_tasks(entries),
        period=_period(entries, language),
        chosen=chosen.in_words(language_code),
        figures=figures,
        reading_time=_duration(figures.reading_ms),
        least_games=statistics.LEAST_GAMES,
        least_turns=statistics.LEAST_TURNS,
        unreadable=history.unreadable(),
        today=date.today(),
    )


def _has_only_tasks(entries: Sequence[Entry]) -> bool:
    """Such games have no Readers and no guesses, so the figures on those are left out."""
    return bool(entries) and all(BY_NAME[entry.summary.rules].has_tasks for entry in entries)


def _period(entries: Sequence[Entry], language: Language) -> str:
    say = language.say
    days = [entry.when.days()[0] for entry in entries if entry.when.is_known]
    if not days:
        return say("report.dates_unknown" if entries else "report.no_games")
    first, last = (
        say("date.in_full", day=day.day, month=say(f"date.month.{day.month}"), year=day.year)
        for day in (min(days), max(days))
    )
    period = first if first == last else say("report.period", first=first, last=last)
    if undated := len(entries) - len(days):
        return say("report.period_and_undated", count=undated, period=period)
    return period


def _duration(reading_ms: int) -> tuple[int, str]:
    """A number, and the key of its unit."""
    minutes = round(reading_ms / 60_000)
    if minutes < 600:
        return minutes, "report.total.minutes"
    return round(minutes / 60), "report.total.hours"
