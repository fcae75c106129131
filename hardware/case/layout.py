"""Where everything goes. The outline, the holes and the parts' places come from the board's file.

Places are in millimetres as the Reader sees them: x to the right and y up from the middle of the
board, and z towards the Reader from the guessers' face.
"""

from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from hardware.board.board_file import Board, Point
from hardware.case import bought_parts
from hardware.case.bought_parts import BUTTON, HOLDER, PANE_MM, SCREEN, Patch
from hardware.case.solids import CrossSection, Manifold, middle

LIMIT_MM = (72.0, 115.0, 27.0)

# To suit a printer: see "The test piece" in docs/build/case.md.
FIT_MM = 0.25
PILOT_MM = 2.7
DIFFUSER_MM = 0.8

FACE_MM = 1.2
WALL_MM = 1.4
POST_MM = 6.4
CLEARANCE_HOLE_MM = 3.4
CHIN_MM = 9.0  # by which the case is longer than the board, for the cells' holder and the hook
UNCERTAIN_MM = 0.4  # left over a part whose height is not sure


class Cap(NamedTuple):
    """None is round, since a round one would turn its letters."""

    width_mm: float
    height_mm: float
    proud_mm: float
    capital_mm: float


_TEAM_CAP = Cap(11.0, 12.4, 1.4, 6.0)
_OTHER_CAPS = {
    "GO": Cap(19.0, 13.0, 1.4, 5.6),
    "NEXT": Cap(16.4, 10.4, 1.4, 3.2),
    # Low, so that it takes a fingertip and not a resting thumb.
    "BACK": Cap(16.4, 10.4, 0.6, 3.2),
}


class Key(NamedTuple):
    name: str
    centre: Point
    cap: Cap


@dataclass(frozen=True)
class Layout:
    board: Board
    long_screw: bought_parts.Screw = bought_parts.M3_COUNTERSUNK
    short_screw: bought_parts.Screw = bought_parts.M3_PAN_HEAD

    @property
    def board_back_z(self) -> float:
        return FACE_MM + UNCERTAIN_MM + HOLDER.height_mm

    @property
    def seam_z(self) -> float:
        """The board's front. The board lies within the back, which lines the two shells up."""
        return self.board_back_z + self.board.thickness_mm

    @property
    def plunger_z(self) -> float:
        return self.seam_z + BUTTON.height_mm

    @property
    def ceiling_z(self) -> float:
        screen_mm = SCREEN.header_mm + SCREEN.board_mm + SCREEN.glass_mm
        return self.seam_z + screen_mm + UNCERTAIN_MM + PANE_MM

    @property
    def face_z(self) -> float:
        return self.ceiling_z + FACE_MM

    @property
    def board_outline(self) -> CrossSection:
        return CrossSection.hull_points(self.board.outline)

    def outline(self, inset_mm: float = 0.0) -> CrossSection:
        """The case's, or that far inside it."""
        board = self.board_outline
        inside = (board + board.translate((0, -CHIN_MM))).hull()
        return inside.offset(FIT_MM + WALL_MM - inset_mm)

    @property
    def bottom_y(self) -> float:
        return float(self.outline().bounds()[1])

    @property
    def keys(self) -> list[Key]:
        return [
            Key(name, button.origin, _OTHER_CAPS.get(name, _TEAM_CAP))
            for name, button in self.board.buttons().items()
        ]

    @property
    def board_screws(self) -> list[Point]:
        return [self.board.footprints[f"H{number}"].origin for number in range(1, 5)]

    @property
    def back_screw(self) -> Point:
        return self.board.footprints["H5"].origin

    def pixels(self, is_on_back: bool) -> list[Point]:
        return [pixel.origin for pixel in self.board.ring(is_on_back)]

    def on_screen(self, patch: Patch) -> Patch:
        x, y = middle_of([pad.centre for pad in self.board.footprints["J1"].pads])
        return patch._replace(x=x + patch.x, y=y + patch.y)

    @property
    def window(self) -> Patch:
        """With a margin, since makers put the picture in slightly different places."""
        return grown(self.on_screen(SCREEN.picture), 1.2)

    @property
    def pane(self) -> Patch:
        return self.window._replace(width_mm=38, height_mm=23)

    def on_board(self, reference: str, solid: Manifold) -> Manifold:
        """Puts a solid that stands on a footprint's origin where that footprint is."""
        footprint = self.board.footprints[reference]
        z = self.board_back_z if footprint.is_on_back else self.seam_z
        turned = solid.rotate((180 * footprint.is_on_back, 0, footprint.degrees))
        return turned.translate((*footprint.origin, z))

    def place_on(self, reference: str, point: Point) -> Point:
        spot = Manifold.cube((1, 1, 1), center=True).translate((*point, 0))
        x, y, _ = middle(self.on_board(reference, spot))
        return x, y


def middle_of(points: list[Point]) -> Point:
    return fmean(x for x, _ in points), fmean(y for _, y in points)


def grown(patch: Patch, margin_mm: float) -> Patch:
    x, y, width_mm, height_mm = patch
    return Patch(x, y, width_mm + 2 * margin_mm, height_mm + 2 * margin_mm)
