"""A scene is what the buttons mean, and what the ring and screen show, at one time.

Scenes are imported only when they are opened, to spare the heap.
"""

from mouthful_core.options import CHALLENGE, LETTERS

from .. import texts
from ..edges import FOREVER_MS, NEXT
from ..view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..gadget import Gadget
    from ..match import Match
    from ..picture import Picture
    from ..signals import Signal

FRAME_MS = 100


class Scene:
    topic = ""  # the module of its own `words`, beside those in `gadget.texts`

    def __init__(self, gadget: "Gadget") -> None:
        self.gadget = gadget
        self.words = texts.load(gadget.parts, gadget.settings.values["language"], self.topic)

    def press(self, button: int) -> "Signal | None":
        """Act on a press and return its answer, or None to refuse it."""
        return None

    def hold(self, button: int) -> "Signal | None":
        return None

    def follow_up(self) -> None:
        """The slow part of a press, once the ring has answered it; also when a screen comes."""

    def advance(self) -> None:
        """Catch up with `gadget.now`."""

    def wait_ms(self) -> int:
        """The time until `advance` has something to do."""
        return FOREVER_MS

    def is_clock_running(self) -> bool:
        return False

    def is_calm(self) -> bool:
        """Whether nobody would mind a chore that takes a tenth of a second."""
        return False

    def paint(self, picture: "Picture", ms: int) -> int:
        """Paint on a dark ring, `ms` after the latest change. Returns how long it lasts."""
        return FOREVER_MS

    def view(self, beat: int) -> View:
        return View("", "", [])

    def view_lasts_ms(self) -> int:
        return FOREVER_MS


def letters_to(count: int) -> str:
    """The team buttons in use, for a hint."""
    return "A-" + LETTERS[count - 1] if count > 1 else "A"


def open_first(gadget: "Gadget", after_crash: bool) -> None:
    if after_crash:
        from .crash import Crash

        gadget.show(Crash(gadget))
        return
    if gadget.shelf.unfiled:
        from ..resume import unfinished_match

        match = unfinished_match(gadget)
        if match:
            open_match(gadget, match)
            return
    if gadget.stuck_buttons() == [NEXT]:
        open_self_test(gadget)
    else:
        open_home(gadget)


def open_home(gadget: "Gadget") -> None:
    from .home import Home

    _unload(gadget, "setup", "selftest", "crash", "menus")
    gadget.show(Home(gadget))


def open_self_test(gadget: "Gadget") -> None:
    from .selftest import SelfTest

    gadget.show(SelfTest(gadget))


def open_match(gadget: "Gadget", match: "Match") -> None:
    is_challenge = match.game.options.rules == CHALLENGE
    other_family = "timed" if is_challenge else "challenge"
    _unload(gadget, "home", "setup", "crash", other_family)
    gadget.parts.unload("mouthful_core." + other_family)
    if is_challenge:
        from .challenge import ChallengePlay

        gadget.show(ChallengePlay(gadget, match))
    else:
        from .timed import TimedPlay

        gadget.show(TimedPlay(gadget, match))


def _unload(gadget: "Gadget", *names: str) -> None:
    for name in names:
        gadget.parts.unload("mouthful_gadget.scenes." + name)
