"""The sizes of the bought parts, each with its source. None was measured on a real part.

"KiCad" is KiCad's library of footprints and models, which is drawn from the makers' datasheets.
"Assumed" marks a size for which no drawing could be had.
"""

from typing import NamedTuple

Point = tuple[float, float]


class Patch(NamedTuple):
    """A rectangle, by its centre."""

    x: float
    y: float
    width_mm: float
    height_mm: float


class Ring(NamedTuple):
    """Seen from the lit side, about its centre, with pixel 0 at the top."""

    pixels: int
    outer_mm: float
    inner_mm: float
    pixel_circle_mm: float
    data_pad: Point
    power_pad: Point
    ground_pad: Point
    pixel_mm: float = 5.0  # a 5050 package
    pixel_height_mm: float = 1.6  # assumed
    board_mm: float = 1.6  # assumed
    small_parts_mm: float = 0.9  # assumed: capacitors and solder, between the pixels


# "Adafruit NeoPixel Ring 24 B.brd" and "Adafruit NeoPixel Ring 16 B.brd", in
# adafruit/Adafruit-NeoPixel-Ring.
ADAFRUIT_RING_24 = Ring(24, 65.53, 52.32, 58.42, (4.14, 31.32), (-4.14, -31.32), (12.09, -29.18))
ADAFRUIT_RING_16 = Ring(16, 44.45, 31.75, 37.9, (-11.63, 17.55), (-17.55, -11.63), (11.68, -17.53))


class Screen(NamedTuple):
    """Seen from the front, about the centre of its four holes."""

    board: Patch
    hole_spacing_mm: Point
    hole_mm: float
    glass: Patch
    picture: Patch
    plug: Patch  # behind the board, with its socket; the cable leaves to the right
    board_mm: float = 1.6  # assumed
    glass_mm: float = 1.7  # 1.4 by the panel's datasheet, on tape that is assumed
    parts_behind_mm: float = 3.0  # assumed: the sockets are the tallest


# "Adafruit 1.3in 128x64 OLED STEMMA QT.brd", in adafruit/Adafruit-1.3inch-128x64-Mono-OLED-PCB.
# The plug's size is assumed, here and below.
ADAFRUIT_938 = Screen(
    board=Patch(0, 0, 35.56, 33.02),
    hole_spacing_mm=(30.48, 27.94),
    hole_mm=2.5,
    glass=Patch(0, 0.06, 34.5, 23.0),
    picture=Patch(0, 2.11, 29.4, 14.7),
    plug=Patch(18.0, 0, 11.0, 6.0),
)
# "Adafruit 0.96in 128x64 OLED STEMMA QT.brd", in adafruit/Adafruit-128x64-Monochrome-OLED-PCB.
ADAFRUIT_326 = Screen(
    board=Patch(0, 0, 29.21, 31.75),
    hole_spacing_mm=(24.13, 26.67),
    hole_mm=2.5,
    glass=Patch(0, 1.43, 26.7, 19.26),
    picture=Patch(0, 3.53, 21.74, 10.86),
    plug=Patch(14.8, 0.64, 11.0, 6.0),
)


class Pico(NamedTuple):
    """Raspberry Pi SC0915. Seen from above with USB at the top, about the centre of the board."""

    # KiCad: RaspberryPi_Pico_Common_THT.
    width_mm: float = 21.0
    length_mm: float = 51.0
    pin_pitch_mm: float = 2.54
    row_spacing_mm: float = 17.78
    socket: Patch = Patch(0, 24.0, 7.58, 5.6)
    socket_mouth_mm: float = 8.0
    bootsel: Patch = Patch(-3.5, 13.5, 3.2, 4.25)
    plug_width_mm: float = 11.5
    plug_standoff_mm: float = 0.9
    # The Pico in nophead/NopSCADlib, which is not the maker's.
    hole_mm: float = 2.1
    hole_spacing_mm: Point = (11.4, 47.0)
    socket_height_mm: float = 3.0
    bootsel_height_mm: float = 2.75
    # Assumed.
    board_mm: float = 1.0
    plug_height_mm: float = 8.0
    parts_height_mm: float = 1.5


class KeySwitch(NamedTuple):
    """Omron B3F-4000. Its legs are on the left and the right."""

    # KiCad: SW_SPST_Omron_B3F-40xx.
    side_mm: float = 12.0
    leg_spacing_mm: Point = (12.5, 5.0)
    peg_spacing_mm: float = 9.0
    peg_hole_mm: float = 1.8
    # Assumed. The travel is generous.
    plunger_mm: float = 7.1
    height_mm: float = 4.3
    body_mm: float = 3.5
    leg_width_mm: float = 1.0
    leg_length_mm: float = 3.5
    travel_mm: float = 0.5


class SlideSwitch(NamedTuple):
    """Adafruit 805, by its model "805 slide switch" in adafruit/Adafruit_CAD_Parts."""

    length_mm: float = 11.7
    width_mm: float = 4.0
    depth_mm: float = 6.3
    knob_mm: float = 2.0
    knob_height_mm: float = 1.7
    slot_mm: float = 4.4
    # Assumed: the model has no pins.
    pin_pitch_mm: float = 2.54
    pin_length_mm: float = 5.0


class Piezo(NamedTuple):
    """TDK PS1240P02BT, by KiCad: Buzzer_TDK_PS1240P02BT_D12.2mm_H6.5mm."""

    diameter_mm: float = 12.2
    height_mm: float = 6.5
    pin_spacing_mm: float = 5.0
    trimmed_pin_mm: float = 5.0


class Holder(NamedTuple):
    """Keystone 2479, by KiCad's footprint and model: BatteryHolder_Keystone_2479_3xAAA."""

    width_mm: float = 37.5
    length_mm: float = 52.63
    height_mm: float = 13.0  # taken to include the cells
    cell_pitch_mm: float = 11.75
    pin_inset_mm: float = 2.59
    pin_length_mm: float = 4.0
    # From the middle, seen from the cells' side with the pins at the top.
    plus_pin_mm: float = 11.75
    minus_pin_mm: float = -0.95
    # An AAA cell, from nophead/NopSCADlib.
    cell_mm: float = 10.5
    cell_length_mm: float = 44.5


PICO, B3F_4000, ADAFRUIT_805 = Pico(), KeySwitch(), SlideSwitch()
PS1240, KEYSTONE_2479 = Piezo(), Holder()


class Screw(NamedTuple):
    thread_mm: float
    length_mm: float
    head_mm: float
    head_height_mm: float
    is_countersunk: bool = False


# Heads and the nut are from nophead/NopSCADlib's tables, and not from the standards themselves.
M2_ROUND_HEAD = Screw(2.0, 6.0, 3.5, 1.3)
M3_COUNTERSUNK = Screw(3.0, 25.0, 6.0, 1.5, is_countersunk=True)
M3_NUT_CORNERS_MM, M3_NUT_HEIGHT_MM = 6.4, 2.4

PANE_MM = 0.5
WIRE_MM = 0.8  # assumed: 30 AWG, in silicone
SLEEVE_MM, SLEEVE_LENGTH_MM = 4.0, 16.0  # assumed: the diode or the resistor, in heat-shrink
PAPER_CLIP_MM = 1.0  # assumed
SCREWDRIVER_MM = 3.0  # assumed: the shaft of a PH0
