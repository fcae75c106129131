"""Where everything goes.

Places are in millimetres as the Reader sees them: x to the right and y up from the middle of the
case, and z towards the Reader from the guessers' face.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

from hardware.case import bought_parts
from hardware.case.bought_parts import Patch, Point
from mouthful.system.errors import ProblemError
from mouthful_core.options import LETTERS

LIMIT_MM = (115.0, 80.0, 35.0)

# To suit a printer: see "The test piece" in docs/case.md.
FIT_MM = 0.25
M2_PILOT_MM = 1.7
M3_PILOT_MM = 2.7
DIFFUSER_MM = 0.8

WIDTH_MM, HEIGHT_MM, CORNER_MM = 114.0, 78.0, 8.0
FACE_MM = 2.2
WALL_MM = 2.0
LEDGE_MM = 1.2  # by which the back's wall is thicker, to carry the deck
RIB_MM = 1.6
DECK_MM = 2.4
DOOR_MM = 3.2
POST_MM = 7.6
M3_CLEARANCE_MM = 3.4
PEDESTAL_MM = 4.0
PICO_BOSS_MM = 3.2
CAP_PLAY_MM = 0.3  # so that no cap holds its switch down
CAP_FLANGE_MM = 1.5
CAP_INSIDE_MM = 3.0  # from the plunger to the inside of the face
PIXEL_SEAT_MM = 2.6
PIXEL_KEY_MM = 0.4
BAR_MM, BAR_WIDTH_MM = 2.0, 6.0
BAR_DEGREES = 167  # between the ring's solder pads, and clear of BOOTSEL
UNCERTAIN_MM = 0.6  # left over a part whose height is assumed

INSIDE_X = WIDTH_MM / 2 - WALL_MM - LEDGE_MM
INSIDE_Y = HEIGHT_MM / 2 - WALL_MM - LEDGE_MM
CORNER_SCREWS = [(x, y) for x in (-50.5, 50.5) for y in (-32.5, 32.5)]
SCREEN_CENTRE = (0.0, 18.5)
PICO_Y = -8.5
PIEZO_X = SLIDE_X = 7.5


class Cap(NamedTuple):
    name: str
    diameter_mm: float
    proud_mm: float


class Key(NamedTuple):
    name: str
    centre: Point
    cap: Cap
    label_centre: Point
    label_mm: float


KEY_CAP, GO_CAP = Cap("key-cap", 13.0, 1.6), Cap("go-cap", 22.0, 1.6)
# Small and low, so that it takes a fingertip and not a resting thumb.
BACK_CAP = Cap("back-cap", 10.0, 0.9)
TEAM_KEYS = [
    Key(letter, (x, -27.0), KEY_CAP, (x, -15.5), 6.0)
    for letter, x in zip(LETTERS, (-36.0, -18.0, 0.0, 18.0, 36.0), strict=True)
]
GO = Key("GO", (38.0, 11.0), GO_CAP, (38.0, 27.0), 6.0)
NEXT = Key("NEXT", (-40.0, 10.5), KEY_CAP, (-40.0, -0.5), 4.5)
BACK = Key("BACK", (-27.5, 28.8), BACK_CAP, (-43.5, 28.8), 4.5)
KEYS = [*TEAM_KEYS, GO, NEXT, BACK]


@dataclass(frozen=True)
class Layout:
    """The places that follow from the parts' sizes. For another part, change its line here."""

    ring: bought_parts.Ring = bought_parts.ADAFRUIT_RING_24
    screen: bought_parts.Screen = bought_parts.ADAFRUIT_938
    pico: bought_parts.Pico = bought_parts.PICO
    key_switch: bought_parts.KeySwitch = bought_parts.B3F_4000
    slide_switch: bought_parts.SlideSwitch = bought_parts.ADAFRUIT_805
    piezo: bought_parts.Piezo = bought_parts.PS1240
    holder: bought_parts.Holder = bought_parts.KEYSTONE_2479
    long_screw: bought_parts.Screw = bought_parts.M3_COUNTERSUNK
    short_screw: bought_parts.Screw = bought_parts.M2_ROUND_HEAD

    def __post_init__(self) -> None:
        """Only the plain misfits. Whatever else is in the way, `fit` finds in the solids."""
        bay_x = self.battery.x - self.holder.width_mm / 2 - FIT_MM - RIB_MM
        ring_room_mm = bay_x + INSIDE_X - 4 * FIT_MM
        if self.ring.outer_mm > ring_room_mm:
            raise ProblemError(
                f"The ring is {self.ring.outer_mm:g} mm across, and beside the cells there is "
                f"room for {ring_room_mm:.1f} mm.",
                "Choose a smaller ring.",
            )
        screen_room_mm = 2 * (HEIGHT_MM / 2 - WALL_MM - FIT_MM - SCREEN_CENTRE[1])
        if self.screen.board.height_mm > screen_room_mm:
            raise ProblemError(
                f"The screen's board is {self.screen.board.height_mm:g} mm high, and there is "
                f"room for {screen_room_mm:.1f} mm.",
                "Choose a smaller screen.",
            )

    @property
    def deck_back_z(self) -> float:
        return DOOR_MM + UNCERTAIN_MM + self.holder.height_mm

    @property
    def seam_z(self) -> float:
        """The deck lies half in each shell, which lines them up and backs the joint."""
        return self.deck_back_z + DECK_MM / 2

    @property
    def deck_front_z(self) -> float:
        return self.deck_back_z + DECK_MM

    @property
    def plunger_z(self) -> float:
        return self.deck_front_z + PEDESTAL_MM + self.key_switch.height_mm

    @property
    def ceiling_z(self) -> float:
        return self.plunger_z + CAP_INSIDE_MM

    @property
    def face_z(self) -> float:
        return self.ceiling_z + FACE_MM

    @property
    def screen_back_z(self) -> float:
        return self.ceiling_z - UNCERTAIN_MM - self.screen.glass_mm - self.screen.board_mm

    @property
    def screen_holes(self) -> list[Point]:
        return corners(SCREEN_CENTRE, self.screen.hole_spacing_mm)

    def on_screen(self, patch: Patch) -> Patch:
        return patch._replace(x=SCREEN_CENTRE[0] + patch.x, y=SCREEN_CENTRE[1] + patch.y)

    @property
    def window(self) -> Patch:
        return grown(self.on_screen(self.screen.picture), 1.0)

    @property
    def pane(self) -> Patch:
        """Whole millimetres, since it is cut by hand."""
        x, y, width_mm, height_mm = grown(self.window, 3.0)
        return Patch(x, y, math.floor(width_mm), math.floor(height_mm))

    @property
    def ring_centre(self) -> Point:
        return -INSIDE_X + 2 * FIT_MM + self.ring.outer_mm / 2, 0.0

    @property
    def ring_back_z(self) -> float:
        return PIXEL_SEAT_MM + self.ring.pixel_height_mm + self.ring.board_mm

    def on_ring(self, point: Point) -> Point:
        """The ring faces away from the Reader, so left and right change places."""
        return self.ring_centre[0] - point[0], self.ring_centre[1] + point[1]

    def from_ring_centre(self, radius_mm: float, degrees: float) -> Point:
        x, y = self.ring_centre
        angle = math.radians(degrees)
        return x + radius_mm * math.cos(angle), y + radius_mm * math.sin(angle)

    @property
    def pixel_degrees(self) -> list[float]:
        return [90 + 360 * index / self.ring.pixels for index in range(self.ring.pixels)]

    @property
    def bar_screws(self) -> list[Point]:
        radius_mm = self.ring.inner_mm / 2 - BAR_WIDTH_MM / 2 - 1
        return [self.from_ring_centre(radius_mm, BAR_DEGREES + turn) for turn in (0, 180)]

    def on_pico(self, point: Point) -> Point:
        """It lies on the back of the deck, facing the guessers, with USB to the Reader's left."""
        centre_x = -WIDTH_MM / 2 + WALL_MM + FIT_MM + self.pico.length_mm / 2
        return centre_x - point[1], PICO_Y - point[0]

    def patch_on_pico(self, patch: Patch) -> Patch:
        return Patch(*self.on_pico((patch.x, patch.y)), patch.height_mm, patch.width_mm)

    def pico_pin(self, number: int) -> Point:
        """Pins 1 to 20 go down its left side, and 21 to 40 up its right."""
        side, row = (-1, number - 1) if number <= 20 else (1, 40 - number)
        across_mm = side * self.pico.row_spacing_mm / 2
        return self.on_pico((across_mm, (9.5 - row) * self.pico.pin_pitch_mm))

    @property
    def pico_holes(self) -> list[Point]:
        return [self.on_pico(hole) for hole in corners((0, 0), self.pico.hole_spacing_mm)]

    @property
    def pico_top_z(self) -> float:
        return self.deck_back_z - self.pico.board_mm

    @property
    def usb_z(self) -> float:
        return self.pico_top_z - self.pico.socket_height_mm / 2

    @property
    def bootsel(self) -> Point:
        return self.on_pico(self.pico.bootsel[:2])

    @property
    def battery(self) -> Patch:
        x = INSIDE_X - FIT_MM - self.holder.width_mm / 2
        return Patch(x, 0, self.holder.width_mm, self.holder.length_mm)

    @property
    def battery_pins(self) -> tuple[Point, Point]:
        """Plus, then minus. The cells face the guessers, so left and right change places."""
        holder = self.holder
        x, y = self.battery.x, holder.length_mm / 2 - holder.pin_inset_mm
        return (x - holder.plus_pin_mm, y), (x - holder.minus_pin_mm, y)

    @property
    def battery_slot(self) -> Patch:
        """In the deck, for those pins. It reaches over the bay's wall, to let their wires out."""
        left_x = self.battery.x - self.holder.width_mm / 2 - RIB_MM - 4
        right_x = self.battery.x + self.holder.width_mm / 2 - 4
        return Patch((left_x + right_x) / 2, self.battery_pins[0][1] - 1, right_x - left_x, 6.0)

    @property
    def door_screw(self) -> Point:
        return self.battery.x, self.holder.length_mm / 2 + 4.8

    @property
    def slide_z(self) -> float:
        return self.deck_back_z - FIT_MM - self.slide_switch.width_mm / 2

    @property
    def slide_face_y(self) -> float:
        """The wall is thin here, so that the short knob stands out of it."""
        return HEIGHT_MM / 2 - 0.9 - FIT_MM

    @property
    def piezo_z(self) -> float:
        return self.deck_back_z - FIT_MM - self.piezo.diameter_mm / 2


def corners(centre: Point, spacing_mm: Point) -> list[Point]:
    (x, y), (across_mm, up_mm) = centre, spacing_mm
    return [(x + i * across_mm / 2, y + j * up_mm / 2) for i in (-1, 1) for j in (-1, 1)]


def grown(patch: Patch, margin_mm: float) -> Patch:
    x, y, width_mm, height_mm = patch
    return Patch(x, y, width_mm + 2 * margin_mm, height_mm + 2 * margin_mm)
