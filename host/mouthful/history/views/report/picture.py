"""The report as one picture for a chat: the champion, the standings and a few highlights."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from mouthful import languages
from mouthful.history.analysis.game_entry import Entry
from mouthful.history.analysis.rankings import Standing
from mouthful.history.analysis.statistics import Statistics
from mouthful.history.analysis.wording import dating_command
from mouthful.history.views.report.canvas import BLACK, BOLD, REGULAR, Canvas, width_of, wrapped
from mouthful.history.views.report.captions import Captions
from mouthful.languages import Language
from mouthful.system.overwrite_guard import marked_png
from mouthful.system.terminal import printable, warn
from mouthful_core.options import MOST_PLAYERS

# A phone's width. The height grows with what there is to say, up to a phone's.
_WIDTH, _LEAST_HEIGHT, _MOST_HEIGHT = 1080, 720, 2520
_MARGIN, _PADDING, _GAP = 48, 32, 24
_ROOM = _WIDTH - 2 * _MARGIN
_MIDDLE = _WIDTH // 2
_MOST_IN_ONE_COLUMN = 10
_MOST_CHAMPION_CHARS = 28  # or one endless name would make all the others tiny
_CHAMPIONS_HEIGHT, _CHAMPIONS_SIZES, _LEADING = 330, range(168, 43, -4), 1.16

_NIGHT, _PANEL, _STRIPE = "#1c1433", "#2c2250", "#382c63"
_WHITE, _SOFT = "#ffffff", "#c5b9e6"
_TEAM_COLOURS = _AMBER, _BLUE, _MINT, _RED, _ = (
    "#ffb424",
    "#5c9bff",
    "#47e0b5",
    "#ff7b82",
    "#ff96da",
)
_CROWN = ((-44, 26), (-54, -24), (-24, -2), (0, -36), (24, -2), (54, -24), (44, 26))


class Highlight(NamedTuple):
    title: str
    claim: str
    detail: str
    colour: str


def draw_picture(
    entries: Sequence[Entry], figures: Statistics, language_code: str, undated: Sequence[Entry]
) -> bytes:
    """Returns a PNG file."""
    canvas = Canvas(_WIDTH, _MOST_HEIGHT, _NIGHT)
    height = _Painter(canvas, entries, figures, languages.load(language_code)).paint(undated)
    if missing := canvas.missing_characters():
        warn(
            f"The picture's font lacks {' '.join(missing)}. "
            "Respell a name with `mouthful rename`, or share the page: --out F.html."
        )
    return marked_png(canvas.finished(height))


class _Painter:
    """From the top down. `_y` is where the next part begins."""

    def __init__(
        self, canvas: Canvas, entries: Sequence[Entry], figures: Statistics, language: Language
    ) -> None:
        self._canvas = canvas
        self._figures = figures
        self._language = language
        self._say = language.say
        self._captions = Captions(entries, figures, language)
        self._y = 0.0

    def paint(self, undated: Sequence[Entry]) -> int:
        """Returns the height that it took."""
        self._heading()
        if champions := self._figures.champions():
            self._champions(champions)
        else:
            self._no_champion()
        if self._figures.ranking.rows:
            self._standings(self._figures.ranking.rows)
        self._small_print(undated)
        for highlight in self._highlights():
            self._highlight(highlight)
        self._y = max(self._y, _LEAST_HEIGHT - 150)
        self._totals()
        return round(self._y)

    def _heading(self) -> None:
        captions = self._captions
        for index, colour in enumerate(_TEAM_COLOURS):
            self._canvas.box(index * _WIDTH / 5, 0, _WIDTH / 5, 14, 0, colour)
        self._canvas.text((_MARGIN, 78), "Mouthful", (BLACK, 56, _WHITE), 260)
        # An evening goes by the day on which it began.
        if days := captions.known_days():
            when = captions.day(min(days)) if self._figures.is_evening else captions.period()
            self._canvas.text((_WIDTH - _MARGIN, 80), when, (REGULAR, 36, _SOFT), 700, "r")
        self._y = 136

    def _champions(self, champions: Sequence[Standing]) -> None:
        canvas, top, room = self._canvas, self._y, _ROOM - 2 * _PADDING
        lines, size = self._champions_lines(champions, room)
        names_height = len(lines) * size * _LEADING
        canvas.box(_MARGIN, top, _ROOM, names_height + 256, 40, _AMBER)
        canvas.polygon([(_MIDDLE + x, top + 68 + y) for x, y in _CROWN], _NIGHT)
        for tip_x, tip_y in _CROWN[1::2]:
            canvas.dot(_MIDDLE + tip_x, top + 68 + tip_y, 7, _NIGHT)
        key = "report.picture.champions" if len(champions) > 1 else "report.champion.title"
        canvas.text((_MIDDLE, top + 134), self._say(key).upper(), (BOLD, 44, _NIGHT), room, "m")
        for row, line in enumerate(lines):
            y = top + 168 + (row + 0.5) * size * _LEADING
            canvas.text((_MIDDLE, y), line, (BLACK, size, _NIGHT), room, "m")
        record = self._captions.record_of(champions[0])
        canvas.text((_MIDDLE, top + names_height + 204), record, (BOLD, 44, _NIGHT), room, "m")
        self._y += names_height + 256 + _GAP

    def _champions_lines(self, champions: Sequence[Standing], room: float) -> tuple[list[str], int]:
        """As large as they fit, with no name broken in two. Failing that, fewer of them."""
        names = [_shortened(self._captions.name(each)) for each in champions[:MOST_PLAYERS]]
        for count in range(len(names), 0, -1):
            pieces = [f"{name}," for name in names[: count - 1]] + [names[count - 1]]
            if others := len(champions) - count:
                pieces[-1] = self._say("report.and_more", names=pieces[-1], others=others)
            for size in _CHAMPIONS_SIZES:
                lines = wrapped(pieces, BLACK, size, room)
                is_narrow = all(width_of(line, BLACK, size) <= room for line in lines)
                is_low = len(lines) * size * _LEADING <= _CHAMPIONS_HEIGHT
                if is_low and (is_narrow or size == _CHAMPIONS_SIZES[-1]):
                    return lines, size
        raise AssertionError("one line always fits")

    def _no_champion(self) -> None:
        canvas, top, room = self._canvas, self._y, _ROOM - 2 * _PADDING
        lines = wrapped(self._captions.why_no_champion().split(), REGULAR, 38, room)
        height = 200 + 50 * len(lines)
        canvas.box(_MARGIN, top, _ROOM, height, 40, _PANEL)
        title = self._say("report.picture.no_champion")
        canvas.text((_MIDDLE, top + 96), title, (BLACK, 92, _AMBER), room, "m")
        for row, line in enumerate(lines):
            canvas.text((_MIDDLE, top + 186 + 50 * row), line, (REGULAR, 38, _SOFT), room, "m")
        self._y += height + _GAP

    def _standings(self, leaderboard: Sequence[Standing]) -> None:
        shown = leaderboard[:MOST_PLAYERS]
        columns = 1 if len(shown) <= _MOST_IN_ONE_COLUMN else 2
        rows = ceil(len(shown) / columns)
        size = 34 if columns > 1 else 44 if rows > 5 else 54
        pitch, top = max(58, round(size * 1.42)), self._y
        height = 84 + rows * pitch + (60 if len(shown) < len(leaderboard) else 20)
        self._canvas.box(_MARGIN, top, _ROOM, height, 32, _PANEL)
        title = self._say("report.leaders.title")
        self._canvas.text((_MARGIN + _PADDING, top + 46), title, (BOLD, 38, _WHITE), 440)
        has_draws = any(person.draws for person in shown)
        legend = self._say("report.picture.with_draws" if has_draws else "report.picture.legend")
        right = _WIDTH - _MARGIN - _PADDING
        self._canvas.text((right, top + 48), legend, (REGULAR, 30, _SOFT), 440, "r")
        scores = [_score(person, has_draws) for person in shown]
        score_room = max(width_of(score, BOLD, size) for score in scores)
        width = (_ROOM - 16) / columns - 16
        for index, (person, score) in enumerate(zip(shown, scores, strict=True)):
            column, row = divmod(index, rows)
            x, y = _MARGIN + 16 + column * (width + 16), top + 84 + (row + 0.5) * pitch
            if row % 2 == 0:
                self._canvas.box(x, y - pitch / 2, width, pitch, 14, _STRIPE)
            is_leader = person.place == 1 and person.wins
            colour, face = (_AMBER, BOLD) if is_leader else (_WHITE, REGULAR)
            place_style = BOLD, size, _AMBER if is_leader else _SOFT
            self._canvas.text(
                (x + size * 0.9, y), str(person.place or "-"), place_style, size * 1.3, "m"
            )
            name_x, name_room = x + size * 1.8, width - size * 1.8 - score_room - 28
            name = self._captions.name(person)
            self._canvas.text((name_x, y), name, (face, size, colour), name_room)
            self._canvas.text((x + width - 16, y), score, (BOLD, size, colour), score_room, "r")
        if len(shown) < len(leaderboard):
            note = self._say("report.first_of", shown=len(shown), total=len(leaderboard))
            self._canvas.text((_MIDDLE, top + height - 32), note, (REGULAR, 28, _SOFT), 900, "m")
        self._y += height + _GAP

    def _small_print(self, undated: Sequence[Entry]) -> None:
        """How it was ranked, and what that leaves out."""
        ranking, captions = self._figures.ranking, self._captions
        lines = []
        if ranking.least_games and ranking.rows:
            lines.append(self._say("report.picture.league", ranking.least_games))
        if ranking.unnamed:
            lines += [captions.unnamed(), captions.naming_command(ranking.unnamed)]
        if undated:
            lines += [captions.of_games("report.undated", undated), dating_command(undated)]
        for line in lines:
            self._canvas.text((_MIDDLE, self._y + 4), line, (REGULAR, 28, _SOFT), _ROOM, "m")
            self._y += 36

    def _highlights(self) -> list[Highlight]:
        figures, captions, say = self._figures, self._captions, self._say
        found = []
        if clearest := figures.clearest_readers():
            names, rate = captions.names(clearest, 2), captions.rate_of(clearest[0])
            found.append(Highlight(say("report.clearest.title"), names, rate, _BLUE))
        if figures.fastest:
            record = figures.fastest[0]
            card = printable(record.guess.text) or say("report.paper_card")
            took, reader = captions.seconds(record.guess.took_ms), captions.reader_of(record)
            detail = say("report.fastest.read_by", card=took, reader=reader)
            found.append(Highlight(say("report.fastest.title"), card, detail, _MINT))
        if figures.stumpers:
            stumper = figures.stumpers[0]
            held = say(
                "report.stumpers.held", seconds=self._language.number(stumper.held_ms / 1000)
            )
            card = printable(stumper.card.text)
            found.append(Highlight(say("report.picture.stumper"), card, held, _RED))
        return found

    def _highlight(self, highlight: Highlight) -> None:
        canvas, top, room = self._canvas, self._y, _ROOM - 2 * _PADDING
        title, claim, detail, colour = highlight
        size = 44 if width_of(claim, BOLD, 44) <= room else 36
        first, *rest = wrapped(claim.split() or [""], BOLD, size, room)
        lines = [first, " ".join(rest)] if rest else [first]
        height = 82 + 46 * len(lines)
        canvas.box(_MARGIN, top, _ROOM, height, 32, _PANEL)
        left = _MARGIN + _PADDING
        canvas.text((left, top + 38), title, (BOLD, 30, colour), 380)
        detail_room = room - min(380, width_of(title, BOLD, 30)) - _GAP
        canvas.text((left + room, top + 38), detail, (REGULAR, 30, _SOFT), detail_room, "r")
        for row, line in enumerate(lines):
            canvas.text((left, top + 86 + 46 * row), line, (BOLD, size, _WHITE), room)
        self._y += height + 16

    def _totals(self) -> None:
        totals = self._captions.totals()
        width = _ROOM / len(totals)
        for index, (number, unit) in enumerate(totals):
            x, figure = _MARGIN + (index + 0.5) * width, self._language.number(number)
            self._canvas.text((x, self._y + 46), figure, (BLACK, 56, _WHITE), width - 16, "m")
            words = self._say(unit, number)
            self._canvas.text((x, self._y + 96), words, (REGULAR, 26, _SOFT), width - 12, "m")
        self._y += 150


def _shortened(name: str) -> str:
    return name if len(name) <= _MOST_CHAMPION_CHARS else name[: _MOST_CHAMPION_CHARS - 1] + "…"


def _score(person: Standing, with_draws: bool) -> str:
    draws = [person.draws] if with_draws else []
    return "/".join(map(str, [person.wins, *draws, person.played]))
