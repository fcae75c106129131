"""Words that the page and the picture share, as plain, unescaped text."""

from collections.abc import Sequence
from datetime import date

from mouthful.history.analysis.game_entry import Entry
from mouthful.history.analysis.rankings import LEAST_GAMES, Standing
from mouthful.history.analysis.statistics import Reader, Record, Statistics
from mouthful.history.analysis.wording import ranges
from mouthful.languages import Language
from mouthful.system.terminal import printable
from mouthful_core.options import LETTERS
from mouthful_core.rulebooks import BY_NAME


class Captions:
    def __init__(self, entries: Sequence[Entry], figures: Statistics, language: Language) -> None:
        self._entries = entries
        self._figures = figures
        self._language = language
        self._say = language.say
        # Such games have no Readers and no guesses, so the figures on those are left out.
        self.has_only_tasks = bool(entries) and all(
            BY_NAME[entry.summary.rules].has_tasks for entry in entries
        )

    def period(self) -> str:
        days = self.known_days()
        if not days:
            return self._say("report.dates_unknown" if self._entries else "report.no_games")
        first, last = self.day(min(days)), self.day(max(days))
        period = first if first == last else self._say("report.period", first=first, last=last)
        if undated := len(self._entries) - len(days):
            return self._say("report.period_and_undated", count=undated, period=period)
        return period

    def known_days(self) -> list[date]:
        return [entry.when.days()[0] for entry in self._entries if entry.when.is_known]

    def day(self, day: date) -> str:
        month = self._say(f"date.month.{day.month}")
        return self._say("date.in_full", day=day.day, month=month, year=day.year)

    def totals(self) -> list[tuple[int, str]]:
        """Each is a number, and the key of its unit."""
        figures, minutes = self._figures, round(self._figures.reading_ms / 60_000)
        totals = [(len(self._entries), "report.total.games")]
        if figures.people:
            totals.append((figures.people, "report.total.players"))
        if not self.has_only_tasks:
            totals.append((figures.cards_guessed, "report.total.cards"))
        if minutes >= 600:
            totals.append((round(minutes / 60), "report.total.hours"))
        elif minutes:
            totals.append((minutes, "report.total.minutes"))
        return totals

    def name(self, person: Standing | Reader) -> str:
        if self._figures.ranking.is_by_letter and isinstance(person, Standing):
            key = "board.player" if self.has_only_tasks else "report.game.team"
            return self._say(key, side=person.name)
        return printable(person.name)

    def names(self, people: Sequence[Standing | Reader], most: int) -> str:
        shown = " & ".join(map(self.name, people[:most]))
        others = len(people) - most
        return self._say("report.and_more", names=shown, others=others) if others > 0 else shown

    def record_of(self, champion: Standing) -> str:
        wins = self._say("report.champion.wins", champion.wins)
        return self._say("report.champion.record", champion.played, wins=wins)

    def why_no_champion(self) -> str:
        figures = self._figures
        if figures.lacks_too_many_names:
            return self._say("report.champion.needs_names")
        if not figures.is_evening:
            return self._say("report.champion.needs", LEAST_GAMES)
        if len(figures.ranking.rows) == 1:
            return self._say("report.champion.needs_rival")
        return self._say("report.champion.needs_win")

    def unnamed(self) -> str:
        """What the games without names did to the ranking."""
        ranking = self._figures.ranking
        key = "report.unnamed.by_letter" if ranking.is_by_letter else "report.unnamed.left_out"
        return self.of_games(key, ranking.unnamed)

    def of_games(self, key: str, games: Sequence[Entry]) -> str:
        return self._say(key, len(games), games=ranges(games)) if games else ""

    def naming_command(self, games: Sequence[Entry]) -> str:
        """For the evening of the first of these, with a place for each of its seats."""
        seats = zip(LETTERS, games[0].summary.roster.seat_counts, strict=False)
        teams = (
            f"{letter}={','.join([self._say('report.a_name')] * count)}" for letter, count in seats
        )
        return f"mouthful name {games[0].number} --evening {' '.join(teams)}"

    def reader_of(self, record: Record) -> str:
        guess, entry = record
        is_alone = entry.has_one_seat(guess.side)
        unnamed = "report.unnamed_lone_reader" if is_alone else "report.unnamed_reader"
        return printable(entry.reader(guess.side, guess.seat)) or self._say(
            unnamed, team=LETTERS[guess.side], seat=guess.seat
        )

    def seconds(self, took_ms: int) -> str:
        return self._say("setup.seconds", seconds=self._language.number(took_ms / 1000, 1))

    def rate_of(self, reader: Reader) -> str:
        rate = self._language.number(reader.cards_a_minute, 1)
        return self._say("report.clearest.rate", rate=rate)
