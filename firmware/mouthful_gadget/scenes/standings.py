"""The evening's wins, which take turns with the result at game over."""

from ..screen.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen.words import Say
    from ..storage.tally import Standing

_A_PAGE = 4
_BEATS_A_PAGE = 2


def in_turn(result: View, standings: "list[Standing]", say: "Say", beat: int) -> View:
    """The result has the first beat. Its first hints and its last note stay."""
    pages = (len(standings) + _A_PAGE - 1) // _A_PAGE
    page = (beat % (1 + pages * _BEATS_A_PAGE) - 1) // _BEATS_A_PAGE
    if page < 0:
        return result
    width = max([len(name) for _, name, _ in standings])
    lines = [
        "%2d. %s%s %2d" % (place, name, " " * (width - len(name)), record[0])
        for place, name, record in standings[page * _A_PAGE : (page + 1) * _A_PAGE]
    ]
    table = "\n".join(lines).replace(" ", "\xa0")  # a row is never wrapped
    corner = "%d/%d" % (page + 1, pages) if pages > 1 else ""
    return View(say("play.evening"), table, result.hints[:2], result.notes[-1:], corner, 1)
