"""Whether the [hardware] settings, taken together, describe something that can be wired."""

from typing import Any

from mouthful.system.errors import ProblemError
from mouthful_core import defaults, options


def check(settings: dict[str, Any]) -> None:
    """`settings` is complete, and each value has been checked by itself."""
    buttons, pins = settings["team_buttons"], len(settings["team_pins"])
    if buttons > pins:
        raise ProblemError(
            f"team_buttons = {buttons}, but team_pins lists only {pins} pins.",
            "List a pin for each button, or leave team_buttons out.",
        )
    first, pixels = settings["ring_first_pixel"], settings["ring_pixels"]
    if first >= pixels:
        raise ProblemError(
            f"ring_first_pixel = {first}, but the ring has {pixels} pixels.",
            f"Use 0 to {pixels - 1}, or correct ring_pixels.",
        )
    _check_clashes(_pins_in_use(settings))
    if settings["screen"] != "none":
        _check_i2c(settings["sda_pin"], settings["scl_pin"])


def _pins_in_use(settings: dict[str, Any]) -> dict[str, int]:
    keys = ["ring_pin", "go_pin", "next_pin", "back_pin"]
    if settings["screen"] != "none":
        keys += ["sda_pin", "scl_pin"]
    if settings["piezo_pin"] != defaults.NO_PIN:
        keys.append("piezo_pin")
    return {key: settings[key] for key in keys} | {
        f"button {options.LETTERS[side]} in team_pins": settings["team_pins"][side]
        for side in range(settings["team_buttons"])
    }


def _check_clashes(pins: dict[str, int]) -> None:
    users: dict[int, str] = {}
    for user, pin in pins.items():
        if pin in users:
            raise ProblemError(
                f"{users[pin]} and {user} are both GP{pin}.",
                "Give each a pin of its own; a setting left out keeps its default pin.",
            )
        users[pin] = user


def _check_i2c(sda: int, scl: int) -> None:
    # The RP2040's pins take turns: SDA and SCL of one I2C unit, then SDA and SCL of the other.
    if (sda % 4, scl % 4) not in ((0, 1), (2, 3)):
        raise ProblemError(
            f"sda_pin = {sda} and scl_pin = {scl} are not an I2C pair.",
            "Use an even pin for SDA and the next one up for SCL, such as 4 and 5.",
        )
