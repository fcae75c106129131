"""Home: one press from a game."""

from mouthful_core import const
from mouthful_core.options import RULES

from ..buttons import BUTTON_NAMES, GO, NEXT
from ..feedback import signals
from ..screen.view import View
from . import CLICK, HOME_MENU, NEW_GAME, SET_UP, Action, Scene, rows

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from mouthful_core.deckfile import DeckInfo
    from mouthful_core.options import Options

    from ..health import Health
    from ..lights import Picture
    from ..screen.words import Say
    from ..storage.settings import Settings
    from . import Reply


def start_game(line_up: "Options", button: int) -> "Reply | None":
    return (signals.GO, NEW_GAME) if button < line_up.sides else None


def start_action(line_up: "Options") -> Action:
    key = "home.team_starts" if line_up.rulebook.has_teams else "home.player_starts"
    return Action(range(line_up.sides), key)


def team_sizes(line_up: "Options") -> str:
    return "+".join(map(str, line_up.sizes)) if 1 < line_up.sides < line_up.players else ""


def deck_names(say: "Say", decks: "list[DeckInfo]") -> str:
    """Without their languages. A bundled deck's is translated, if it can be."""
    names = []
    for deck in decks:
        key = "deck." + deck.rules
        name = say(key) if deck.rules else key
        name = deck.short_name() if name == key else name
        if name not in names:
            names.append(name)
    return "+".join(names)


class Home(Scene):
    def __init__(self, say: "Say", settings: "Settings", health: "Health") -> None:
        super().__init__(say)
        self._settings = settings
        self._health = health

    def actions(self) -> "list[Action]":
        return [
            start_action(self._settings.line_up()),
            Action(GO, "home.set_up"),
            Action(NEXT, "home.other_game"),
            Action(GO, "hint.menu", is_hold=True),
        ]

    def press(self, button: int, is_hold: bool) -> "Reply | None":
        if button == GO:
            return signals.CLICK, HOME_MENU if is_hold else SET_UP
        if is_hold:
            return None
        if button == NEXT:
            self._settings.choose_next("rules", RULES, self._settings.values["rules"])
            return CLICK
        return start_game(self._settings.line_up(), button)

    def is_calm(self) -> bool:
        return True

    def paint(self, picture: "Picture", ms: int) -> int:
        health = self._health
        return picture.home(self._settings.line_up(), health.games_left(), health.is_new(), ms)

    def view(self, beat: int) -> View:
        say, line_up = self.say, self._settings.line_up()
        notices = self._warnings() + self._notices(line_up)
        return View(
            say("home.players", count=line_up.players),
            say("game." + line_up.rules),
            self.hints(),
            rows(notices[beat % len(notices)]),
            team_sizes(line_up),
        )

    def _warnings(self) -> "list[str]":
        """The most pressing first."""
        say, health = self.say, self._health
        warnings = [
            say("home.stuck", button=BUTTON_NAMES[button], pin=health.pins[button])
            for button in health.stuck_buttons()
        ]
        if health.battery.is_low:
            warnings.append(say("home.battery"))
        games_left = health.games_left()
        if games_left:
            warnings.append(say("home.filling", games=games_left))
        elif games_left == 0:
            warnings.append(say("home.full" if health.is_full() else "home.results_only"))
        if health.damaged_files:
            warnings.append(say("home.damaged"))
        if health.newer_files:
            warnings.append(say("home.newer"))
        return warnings

    def _notices(self, line_up: "Options") -> "list[str]":
        say, settings = self.say, self._settings
        decks = settings.decks_in_play() if self._health.screen_chip() else []
        headings = []
        usual = (line_up.usual_rounds(), line_up.usual_turn_seconds())
        if (line_up.rounds, line_up.turn_seconds) != usual:
            headings.append(say("setup.house_rule"))
        if line_up.left_without_a_turn():
            headings.append(say("setup.miss_out", people=line_up.left_without_a_turn()))
        if settings.sitting_out():
            headings.append(say("seats.out_count", out=settings.sitting_out()))
        if settings.may_leave_out_categories(line_up.rules):
            ticked, offered = map(len, settings.categories(line_up.rules).of(decks))
            if ticked < offered:
                headings.append(say("home.categories", ticked=ticked, offered=offered))
        headings.append(
            say("home.deck", name=deck_names(say, decks)) if decks else say("home.paper")
        )
        key = "home.rounds_and_turns" if line_up.turn_seconds else "home.rounds"
        length = say(key, rounds=line_up.rounds, seconds=line_up.turn_seconds)
        notices = [heading + "\n" + length for heading in headings]
        if self._health.is_new():
            notices.append(say("home.self_test"))
        if line_up.rulebook.has_mouthpieces:
            notices += [say("home.wash"), say("home.dishwasher"), say("home.age")]
        return notices
