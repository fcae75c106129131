"""How the screen words a game's scores, its teams and its result, and the evening's wins."""

from mouthful_core import const
from mouthful_core.options import LETTERS

from ..buttons import GO, NEXT
from ..screen.view import ROW_CHARS, View
from . import Action, hints_for, name_rows

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from mouthful_core.game import Game

    from ..game.match import Match
    from ..health import Health
    from ..screen.words import Say
    from ..storage.evening_tally import Standing

_MOST_WINNER_ROWS = const(2)
_STANDINGS_A_PAGE = const(4)
_BEATS_A_PAGE = const(2)


def letters(sides: "tuple[int, ...]", between: str = " ") -> str:
    return between.join([LETTERS[side] for side in sides])


def scores_by_letter(game: "Game") -> "list[str]":
    return ["%s:%d" % pair for pair in zip(LETTERS, game.scores)]


def score_line(game: "Game") -> str:
    """As roomy as one row allows."""
    scores = scores_by_letter(game)
    line = "  ".join(scores)
    if len(line) > ROW_CHARS:
        line = " ".join(scores)
    return line if len(line) <= ROW_CHARS else line.replace(":", "")


def team_rows(match: "Match", sides: "tuple[int, ...]" = ()) -> "list[str]":
    """Who is on these sides, or on all. None without a guest list."""
    return [
        row
        for side in sides or range(match.game.options.sides)
        for row in name_rows(LETTERS[side] + ":", match.team(side))
    ]


def result_or_standings(result: View, standings: "list[Standing]", say: "Say", beat: int) -> View:
    """At game over, the result has the first beat, and then each page of the evening's wins."""
    pages = (len(standings) + _STANDINGS_A_PAGE - 1) // _STANDINGS_A_PAGE
    page = (beat % (1 + pages * _BEATS_A_PAGE) - 1) // _BEATS_A_PAGE
    if page < 0:
        return result
    width = max([len(name) for _, name, _ in standings])
    first = page * _STANDINGS_A_PAGE
    lines = [
        "%2d. %s%s %2d" % (place, name, " " * (width - len(name)), record[0])
        for place, name, record in standings[first : first + _STANDINGS_A_PAGE]
    ]
    table = "\n".join(lines).replace(" ", "\xa0")  # a row is never wrapped
    corner = "%d/%d" % (page + 1, pages) if pages > 1 else ""
    return View(say("play.evening"), table, result.hints[:2], result.notes[-1:], corner, 1)


def result_or_question(result: View, game: "Game", say: "Say", beat: int) -> View:
    """The question takes the place of the wins. A quick GO must not come before it is seen."""
    if beat % (1 + _BEATS_A_PAGE):
        hints = hints_for([Action(GO, "menu.no"), Action(NEXT, "menu.yes", is_hold=True)], say)
        return View(say("play.same_evening"), say("play.add_question"), hints, result.notes[-1:])
    result.notes = [score_line(game), say("play.same_evening")]
    return result


def result_text(say: "Say", match: "Match") -> str:
    """With the winners' names, if the screen has room for them."""
    game = match.game
    if game.options.sides == 1:
        return say("play.score", score=game.scores[0])
    result = say("play.draw" if len(game.winners) > 1 else "play.wins", who=letters(game.winners))
    teams = match.teams()
    names = name_rows("", [name for side in game.winners for name in teams[side]])
    return "\n".join([result] + names if len(names) <= _MOST_WINNER_ROWS else [result])


def news(say: "Say", match: "Match", health: "Health") -> "list[str]":
    """What the table should know before it plays on, one line at a time."""
    game = match.game
    lines = []
    if not health.is_saving():
        lines.append(say("play.not_saving"))
    if match.is_resumed():
        lines.append(say("play.resumed"))
    if game.turns:
        gains = ["%s%+d" % pair for pair in zip(LETTERS, game.gains) if pair[1]]
        gained = " ".join(gains) or LETTERS[game.last_side] + "+0"
        lines.append(say("play.last_turn", gains=gained) if len(gains) < 4 else gained)
    if match.reshuffled[1] == game.turns - 1 >= 0:
        lines.append(say("play.reshuffled"))
    if health.battery.is_low:
        lines.append(say("play.battery"))
    return lines
