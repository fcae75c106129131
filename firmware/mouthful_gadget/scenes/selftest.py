"""The self-test. Each "no" leads to the setting or the wire to change."""

from .. import colors, patterns, signals
from ..edges import BACK, BUTTON_NAMES, GO, NEXT
from ..oled import SH1106, SSD1306
from ..view import View
from . import FRAME_MS, Scene, open_home

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..gadget import Gadget
    from ..picture import Picture

BUTTONS, RED, GREEN, PIXELS, PIEZO, SCREEN, BATTERY = range(7)
_STEP_COUNT = 7
_PRIMARIES = "RGB"
_MIXED, _DARK = 3, 4  # answers, after the three primaries
# If GO itself is at fault, nobody can press it to hear so.
_GIVE_UP_MS = 15_000
_EMPTY_MV, _FULL_MV = 3000, 4200


def true_order(order: str, red_shows_as: int, green_shows_as: int) -> str:
    """The ring's real colour order, from what it made of red and of green."""
    seen = {"R": red_shows_as, "G": green_shows_as, "B": 3 - red_shows_as - green_shows_as}
    return "".join([_PRIMARIES[seen[letter]] if letter in seen else letter for letter in order])


class SelfTest(Scene):
    topic = "selftest"

    def __init__(self, gadget: "Gadget") -> None:
        super().__init__(gadget)
        self._values = gadget.settings.values
        self._step = BUTTONS
        self._advice = ""
        self._untried = list(range(self._values["team_buttons"])) + [GO, NEXT, BACK]
        self._tried_at = gadget.now
        self._answers = [0, 1]
        gadget.origins.note_self_test()

    def press(self, button: int) -> "signals.Signal | None":
        if self._step == BUTTONS and button in self._untried:
            self._untried.remove(button)
            self._tried_at, self._advice = self.gadget.now, ""
            if not self._untried:
                self._step += 1
        elif button == BACK:
            open_home(self.gadget)
        elif button == GO:
            self._advice = "" if self._advice else self._advice_on_yes()
            if not self._advice:
                self._go_on()
        elif button != NEXT or self._advice or self._step in (BUTTONS, BATTERY):
            return None
        elif self._step in (RED, GREEN):
            self._answers[self._step - RED] = (self._answers[self._step - RED] + 1) % (_DARK + 1)
        else:
            self._advice = self._advice_on_no()
        return signals.FANFARE if self._step == PIEZO and not self._advice else signals.CLICK

    def advance(self) -> None:
        is_overdue = self.gadget.now - self._tried_at >= _GIVE_UP_MS
        if self._step == BUTTONS and is_overdue and not self._advice:
            self._advice = self._advice_on_yes()
            self.gadget.refresh()

    def paint(self, picture: "Picture", ms: int) -> int:
        step, size = self._step, picture.size
        if step == BUTTONS:
            stuck = self.gadget.stuck_buttons()
            for button in self._untried:
                if button not in stuck or patterns.blink(ms):
                    picture.dot(button, colors.RED if button in stuck else colors.WHITE)
        elif step in (RED, GREEN):
            picture.fill(colors.RED if step == RED else colors.GREEN)
        elif step == PIXELS:
            picture.arc(0, 1 + ms // FRAME_MS % (size + 10) % (size + 1), colors.WHITE + colors.DIM)
            picture.pixels[0], picture.pixels[-1] = colors.GREEN, colors.RED
        elif step == PIEZO:
            picture.arcs(6, colors.BLUE if patterns.blink(ms) else colors.OFF)
        elif step == SCREEN:
            picture.arcs(4 if self.gadget.screen.oled else 2, colors.WHITE)
        else:
            level = (self.gadget.parts.supply_mv() - _EMPTY_MV) * size // (_FULL_MV - _EMPTY_MV)
            picture.arc(0, max(1, min(level, size)), colors.YELLOW)
            return 1000
        return FRAME_MS

    def view(self, beat: int) -> View:
        words, step = self.words, self._step
        body, notes = self._advice or words.QUESTIONS[step], ()
        hints = [("GO", words.YES), ("NEXT", words.NO)]
        if self._advice:
            hints = [("GO", self.gadget.texts.GO_ON)]
        elif step == BUTTONS:
            names = " ".join([BUTTON_NAMES[button] for button in self._untried])
            return View(words.TITLES[step], names, [("", body)], notes, "1/%d" % _STEP_COUNT)
        elif step in (RED, GREEN):
            body %= words.COLORS[self._answers[step - RED]]
        elif step == BATTERY:
            supply_mv = self.gadget.battery.measure(self.gadget.now)
            body %= (supply_mv // 1000, supply_mv % 1000 // 100)
            body += "\n" + words.CHARGE[self.gadget.battery.is_low]
            hints = [("GO", self.gadget.texts.DONE)]
        hints.append(("BACK", words.LEAVE))
        return View(words.TITLES[step], body, hints, notes, "%d/%d" % (step + 1, _STEP_COUNT), 1)

    def _advice_on_yes(self) -> str:
        words, order = self.words, self._values["ring_order"]
        if self._step == BUTTONS:
            stuck = [button for button in self._untried if self.gadget.edges.is_down[button]]
            button = (stuck or self._untried)[0]
            advice: str = words.STUCK if stuck else words.DEAD
            return advice % (BUTTON_NAMES[button], self.gadget.settings.pin_of(button))
        if self._step not in (RED, GREEN):
            return ""
        answer, better = self._answers[self._step - RED], order
        if answer == _DARK:
            return str(words.DARK % self._values["ring_pin"])
        if answer == _MIXED or (self._step == GREEN and answer == self._answers[0]):
            better = order.replace("W", "") if "W" in order else order + "W"
        elif self._step == GREEN and self._answers[0] < _MIXED:
            better = true_order(order, *self._answers)
        return str(words.ORDER % better) if better != order else ""

    def _advice_on_no(self) -> str:
        words, values, oled = self.words, self._values, self.gadget.screen.oled
        if self._step == PIXELS:
            return str(words.PIXELS % values["ring_pixels"])
        if self._step == PIEZO:
            return str(words.PIEZO % values["piezo_pin"] if values["sound"] else words.MUTED)
        return str(words.SCREEN % (SSD1306 if oled and oled.chip == SH1106 else SH1106))

    def _go_on(self) -> None:
        if self._step == BATTERY:
            open_home(self.gadget)
        else:
            self._step += 1
