"""Home: one press from a game."""

from mouthful_core.options import CHALLENGE, RULES

from .. import colors, patterns, signals
from ..edges import BUTTON_NAMES, GO, NEXT
from ..shelf import WARNING_GAMES
from ..view import View
from . import Scene, letters_to, open_match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mouthful_core.options import Options

    from ..gadget import Gadget
    from ..picture import Picture

_PHASE_MS = 2000


def start_game(gadget: "Gadget", button: int) -> "signals.Signal | None":
    """Begin the game that is set up, if `button` is one of its sides."""
    if button >= gadget.settings.line_up().sides:
        return None
    # Loading a game is slow, so the ring answers first.
    ring = gadget.feedback.ring
    ring.picture.fill(colors.OFF)
    ring.picture.place(button)
    ring.show()
    from ..match import Match

    match = Match.begin(gadget, gadget.settings.line_up(button))
    gadget.save()  # before the rest is loaded, to be on flash within half a second
    open_match(gadget, match)
    return signals.GO


def paint_players(picture: "Picture", line_up: "Options") -> None:
    hour = 0
    for side in range(line_up.sides):
        for _ in range(line_up.size_of(side)):
            picture.dot(hour, colors.OF_SIDE[side])
            hour += 1


def team_sizes(line_up: "Options") -> str:
    if line_up.rules == CHALLENGE or line_up.sides == 1:
        return ""
    return "+".join([str(line_up.size_of(side)) for side in range(line_up.sides)])


class Home(Scene):
    topic = "home"

    def press(self, button: int) -> "signals.Signal | None":
        gadget = self.gadget
        if button == NEXT:
            gadget.settings.choose_next("rules", RULES, gadget.settings.values["rules"])
        elif button == GO:
            from .setup import SetUp

            gadget.show(SetUp(gadget))
        else:
            return start_game(gadget, button)
        return signals.CLICK

    def hold(self, button: int) -> "signals.Signal | None":
        if button != GO:
            return None
        from .menus import HomeMenu

        self.gadget.show(HomeMenu(self.gadget))
        return signals.CLICK

    def is_calm(self) -> bool:
        return True

    def paint(self, picture: "Picture", ms: int) -> int:
        gadget = self.gadget
        line_up = gadget.settings.line_up()
        is_filling = 0 <= gadget.shelf.games_left < WARNING_GAMES
        phase = ms // _PHASE_MS % (3 if is_filling or gadget.origins.is_new() else 2)
        if phase == 0:
            picture.arcs(RULES.index(line_up.rules) + 1, colors.WHITE)
        elif phase == 1:
            paint_players(picture, line_up)
        elif is_filling:
            picture.fill(colors.ORANGE)
            picture.dots(gadget.shelf.games_left, colors.OFF)
        else:
            patterns.primaries(picture)
        return _PHASE_MS - ms % _PHASE_MS

    def view(self, beat: int) -> View:
        texts = self.gadget.texts
        line_up = self.gadget.settings.line_up()
        notices = self._notices(line_up)
        return View(
            self.words.PLAYER_COUNT % line_up.players,
            self.words.GAMES[RULES.index(line_up.rules)],
            [
                (letters_to(line_up.sides), texts.START),
                ("GO", self.words.SET_UP),
                ("NEXT", self.words.OTHER_GAME),
                (texts.HOLD % "GO", texts.MENU_HINT),
            ],
            notices[beat % len(notices)],
            team_sizes(line_up),
        )

    def _notices(self, line_up: "Options") -> "list[tuple[str, str]]":
        """Two rows each, the most pressing first."""
        gadget, texts = self.gadget, self.gadget.texts
        games_left = gadget.shelf.games_left
        notices = []
        for button in gadget.stuck_buttons():
            pin = gadget.settings.pin_of(button)
            notices.append((self.words.STUCK % BUTTON_NAMES[button], self.words.CHECK_PIN % pin))
        if gadget.battery.is_low:
            notices.append((texts.BATTERY_LOW, self.words.CHARGE))
        if games_left == 0:
            notices.append((self.words.CANNOT_KEEP, self.words.RUN_PULL))
        elif 0 < games_left < WARNING_GAMES:
            notices.append((self.words.ROOM_FOR % games_left, self.words.RUN_PULL))
        if gadget.documents.damaged:
            notices.append((self.words.DAMAGED, texts.SEE_DOCTOR[1]))
        deck = gadget.deck_for(line_up)
        length = self.words.ROUND_COUNT % line_up.rounds
        if line_up.turn_seconds:
            length += self.words.TURN_LENGTH % line_up.turn_seconds
        notices.append((self.words.DECK % deck.name if deck else self.words.PAPER_CARDS, length))
        if gadget.origins.is_new():
            notices.append(self.words.SELF_TEST_OFFER)
        return notices + list(self.words.HYGIENE)
