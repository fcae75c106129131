"""Work out the battery table in docs/build/breadboard.md. Nothing here was measured.

The rings' current comes from the values that the firmware sends through a simulated game of
Original. The hours last until the warning, at the 3.5 V for which most pixels are rated.
"""

import re
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from mouthful.simulator.gadget import SimulatedGadget
from mouthful_core import paths, sealed
from mouthful_core.defaults import BRIGHTNESS_LEVELS, HARDWARE
from mouthful_gadget.lights.pixels import DARK_PIXEL_MA, FULL_CHANNEL_MA

GUIDE = Path(__file__).parent.parent / "docs" / "build" / "breadboard.md"

_PICO_MA = 21
_SCREEN_MA = 10
_CAPACITY_MAH = 1000
# Assumed. Behind the diode, the warning comes at 1.27 V for an alkaline cell and 3.8 V for lithium.
_USABLE_SHARE = 0.4
_SAMPLE_MS = 100
_TABLE = re.compile(r"(\| Gadget \| Brightness .*\n\|-.*\n)(?:\|.*\n)*")


class Lights(NamedTuple):
    title: str
    rings: int
    channel_ma: float
    dark_pixel_ma: float
    levels: tuple[int, ...] = (1, 3, BRIGHTNESS_LEVELS)


_BOARD = Lights("Mouthful board", 2, 12, 0.6)
_GADGETS = (
    _BOARD,
    _BOARD._replace(title="The same, if it had no back ring", rings=1, levels=(3,)),
    Lights("Breadboard", 1, FULL_CHANNEL_MA, DARK_PIXEL_MA),
)


@cache
def lit_channels(brightness: int) -> list[float]:
    """Samples from eight turns of six guesses, with 20 s between turns."""
    settings = sealed.seal({"values": {"brightness": brightness}})
    gadget = SimulatedGadget({paths.SETTINGS: settings}, seed=0, has_screen=False)
    samples = []

    def tap_and_watch(button: str, seconds: int) -> None:
        gadget.set_button(button, True)
        for _ in range(seconds * 1000 // _SAMPLE_MS):
            gadget.advance(_SAMPLE_MS)
            gadget.set_button(button, False)
            samples.append(sum(map(sum, gadget.ring())) / 255)

    tap_and_watch("A", 20)
    for team in "AB" * 4:
        tap_and_watch("go", 9)
        for seconds in (9, 9, 9, 9, 9, 26):
            tap_and_watch(team, seconds)
    return samples


def with_fresh_table(guide: str) -> str:
    rows = "".join(_row(lights, level) for lights in _GADGETS for level in lights.levels)
    return _TABLE.sub(lambda table: table[1] + rows, guide)


def _row(lights: Lights, brightness: int) -> str:
    dark_ma = _PICO_MA + _SCREEN_MA + lights.rings * HARDWARE["ring_pixels"] * lights.dark_pixel_ma
    samples = [dark_ma + lights.rings * lights.channel_ma * lit for lit in lit_channels(brightness)]
    mean_ma, hours = fmean(samples), _CAPACITY_MAH * _USABLE_SHARE / fmean(samples)
    figures = f"{mean_ma:.0f} mA | {max(samples):.0f} mA | {hours:.1f} h"
    return f"| {lights.title} | {brightness} | {figures} |\n"


if __name__ == "__main__":
    fresh = with_fresh_table(GUIDE.read_text(encoding="utf-8"))
    GUIDE.write_text(fresh, encoding="utf-8", newline="\n")
