"""The buttons: their numbers and pins here, then `edges`, and then `presses`."""

from mouthful_core import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

# Team buttons are 0 to 4, as the sides are.
GO, NEXT, BACK = 5, 6, 7
BUTTON_NAMES = ("A", "B", "C", "D", "E", "GO", "NEXT", "BACK")


def button_pins(settings: "dict[str, Any]") -> "dict[int, int]":
    """The pin of each button that this build has."""
    pins = dict(enumerate(settings["team_pins"][: settings["team_buttons"]]))
    pins.update({GO: settings["go_pin"], NEXT: settings["next_pin"], BACK: settings["back_pin"]})
    return pins
