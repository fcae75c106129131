"""Filling the report's template."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

from mouthful import languages
from mouthful.history.analysis import statistics, wording
from mouthful.history.analysis.game_entry import Entry
from mouthful.history.analysis.game_stats import GameStats, stats_of
from mouthful.history.analysis.statistics import Statistics
from mouthful.history.analysis.story import tell
from mouthful.history.store.games import History
from mouthful.history.store.selection import Filter
from mouthful.history.views.report import score_chart
from mouthful.history.views.report.captions import Captions
from mouthful.languages import ENGLISH
from mouthful.languages.templates import templates_in
from mouthful.system.progress import tracked
from mouthful.system.terminal import printable
from mouthful_core.options import LETTERS


def figures_of(history: History, entries: Sequence[Entry]) -> Statistics:
    """A card that was dropped is left out, even if that was in a game that is not among these."""
    dropped = {text for entry in history.entries() for text in entry.summary.dropped_texts}

    def stats_without_drops(entry: Entry) -> GameStats:
        stats = history.game_stats(entry.game_id)
        if stats.fastest and stats.fastest.text in dropped:
            return stats_of(tell(history.log(entry.game_id)), dropped)
        return stats

    all_stats = map(stats_without_drops, tracked(entries, "Counting"))
    return statistics.gather(entries, all_stats, dropped)


def render(
    history: History,
    entries: Sequence[Entry],
    figures: Statistics,
    most_charts: int,
    chosen: Filter,
    language_code: str = ENGLISH,
    undated: Sequence[Entry] = (),
) -> str:
    """`undated` has the games that `chosen` left out for want of a date."""
    language = languages.load(language_code)
    environment = templates_in(Path(__file__).parent, language)
    # A stray control character could turn the text around it back to front.
    environment.filters["text"] = printable
    environment.globals |= {"LETTERS": LETTERS, "score_chart": score_chart, "wording": wording}
    charted = tracked(entries[::-1][:most_charts], "Charting")
    stories = ((entry, tell(history.log(entry.game_id))) for entry in charted)
    return environment.get_template("report.html").render(
        games=[(entry, score_chart.race_of(story, language_code)) for entry, story in stories],
        game_count=len(entries),
        captions=Captions(entries, figures, language),
        chosen=chosen.in_words(language_code),
        figures=figures,
        undated=undated,
        readers={reader.name: reader for reader in figures.readers},
        least_turns=statistics.LEAST_TURNS,
        unreadable=history.unreadable(),
        damage=history.damage(),
        today=date.today(),
    )
