"""A full-size drilling template, for a bought box and buttons that mount in a panel."""

from io import BytesIO

from reportlab.lib import pagesizes
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from hardware.case.back import SOUND_HOLE_MM
from hardware.case.bought_parts import Patch, Point
from hardware.case.layout import BACK, GO, KEYS, Layout, grown
from hardware.case.lettering import roboto

# As narrow as A4 and as short as Letter, so that neither has to shrink it.
PAGE = pagesizes.A4[0], pagesizes.LETTER[1]
BOX = Patch(0, 0, 120, 90)
SCALE_BAR_MM = 100

_BUTTON_HOLE_MM = dict.fromkeys(KEYS, 12) | {GO: 16, BACK: 7}
_TOGGLE_HOLE_MM = 6
_LIGHT_HOLE_MM = 3
_FOAM_MM = 2  # under the Pico, so that a plug clears the floor
_RING_X, _PICO_X = 16.0, -30.0
_FONT = "Roboto-Regular"
_NOTES_X = BOX.width_mm / 2 + 6


def template(layout: Layout) -> bytes:
    pdfmetrics.registerFont(TTFont(_FONT, roboto("Regular")))
    pdf = BytesIO()
    page = Canvas(pdf, PAGE, invariant=True)
    page.setTitle("Mouthful: drilling template")
    page.scale(mm, mm)
    page.setLineWidth(0.2)
    # Each is drawn about its own middle, this far from the page's lower left corner.
    for draw, y in ((_heading, 265), (_lid, 199), (_base, 100), (_wall, 26)):
        page.saveState()
        page.translate(12 + BOX.width_mm / 2, y)
        draw(page, layout)
        page.restoreState()
    page.save()
    return pdf.getvalue()


def _heading(page: Canvas, layout: Layout) -> None:
    left_x = -BOX.width_mm / 2
    page.setFont(_FONT, 5.5)
    page.drawString(left_x, 0, "Mouthful: drilling template")
    page.line(left_x, -12, left_x + SCALE_BAR_MM, -12)
    for along_mm in range(0, SCALE_BAR_MM + 1, 10):
        page.line(left_x + along_mm, -12, left_x + along_mm, -9)
        _label(page, (left_x + along_mm, -15), str(along_mm))
    _notes(
        page,
        2,
        "Print at 100%, not “fit to page”.",
        f"The bar must measure {SCALE_BAR_MM} mm.",
        f"For a box of {BOX.width_mm} × {BOX.height_mm} × 44 mm or more.",
        "All sizes are in millimetres.",
    )


def _lid(page: Canvas, layout: Layout) -> None:
    _face(page)
    for key, diameter_mm in _BUTTON_HOLE_MM.items():
        x, y = key.centre
        _hole(page, key.centre, diameter_mm)
        _label(page, (x, y - diameter_mm / 2 - 4), f"{key.name}  Ø{diameter_mm}")
    screw_hole_mm = layout.screen.hole_mm
    for centre in layout.screen_holes:
        _hole(page, centre, screw_hole_mm)
    _opening(page, layout.window)
    _notes(
        page,
        36,
        "LID, from outside: the Reader's side",
        "The grey ticks go at the middles of its edges.",
        "Prick each cross, and drill from small to large.",
        f"The screen's four holes are Ø{screw_hole_mm:g}.",
        "A clear lid needs no window cut in it.",
    )


def _base(page: Canvas, layout: Layout) -> None:
    """From outside left and right change places, as on the printed back."""
    _face(page)
    ring, pico = layout.ring, layout.pico
    pico_patch = Patch(
        -_PICO_X, (pico.length_mm - BOX.height_mm) / 2 + 3, pico.width_mm, pico.length_mm
    )
    for degrees in layout.pixel_degrees:
        x, y = layout.from_ring_centre(ring.pixel_circle_mm / 2, degrees)
        _hole(page, (layout.ring_centre[0] - x - _RING_X, y), _LIGHT_HOLE_MM)
    page.setDash(1, 1)
    for diameter_mm in (ring.outer_mm, ring.inner_mm):
        page.circle(-_RING_X, 0, diameter_mm / 2)
    _rectangle(page, pico_patch)
    _label(page, (-_RING_X, 4), "Ring")
    _label(page, pico_patch[:2], "Pico")
    _notes(
        page,
        36,
        "BASE, from outside: the guessers' side",
        "Dashed outlines show where parts lie inside.",
        f"Drill the {ring.pixels} holes, Ø{_LIGHT_HOLE_MM}, only if the box is opaque.",
        "The Pico's lower end goes at the USB opening.",
    )


def _wall(page: Canvas, layout: Layout) -> None:
    """Heights are from the floor inside, which is y = 0."""
    pico, half_mm = layout.pico, BOX.width_mm / 2
    usb_y = _FOAM_MM + pico.board_mm + pico.socket_height_mm / 2
    _opening(page, grown(Patch(_PICO_X, usb_y, pico.plug_width_mm, pico.plug_height_mm), 0.5))
    _label(page, (_PICO_X, usb_y + 7), "USB")
    for name, x, diameter_mm in (("Switch", 10, _TOGGLE_HOLE_MM), ("Piezo", 32, SOUND_HOLE_MM)):
        _hole(page, (x, 13), diameter_mm)
        _label(page, (x, 18.5), f"{name}  Ø{diameter_mm:g}")
    page.setDash(3, 1)
    page.lines([(-half_mm, 0, half_mm, 0), (0, -4, 0, 22)])
    _label(page, (half_mm / 2, -3.5), "Level of the floor inside")
    _notes(
        page,
        19,
        "WALL next to A to E, from outside",
        "Stand the box on its base, lid upwards.",
        "The upright dashes go at the wall's middle.",
    )


def _face(page: Canvas) -> None:
    half_x, half_y = BOX.width_mm / 2, BOX.height_mm / 2
    page.saveState()
    page.setStrokeGray(0.6)
    _rectangle(page, BOX)
    for side in (-1, 1):
        page.line(side * (half_x - 3), 0, side * (half_x + 3), 0)
        page.line(0, side * (half_y - 3), 0, side * (half_y + 3))
    page.restoreState()


def _hole(page: Canvas, centre: Point, diameter_mm: float) -> None:
    x, y = centre
    page.circle(x, y, diameter_mm / 2)
    page.lines([(x - 2, y, x + 2, y), (x, y - 2, x, y + 2)])


def _opening(page: Canvas, patch: Patch) -> None:
    _rectangle(page, patch)
    _label(page, (patch.x, patch.y - 1), f"{patch.width_mm:.3g} × {patch.height_mm:.3g}")


def _rectangle(page: Canvas, patch: Patch) -> None:
    x, y, width_mm, height_mm = patch
    page.rect(x - width_mm / 2, y - height_mm / 2, width_mm, height_mm)


def _label(page: Canvas, centre: Point, text: str) -> None:
    page.setFont(_FONT, 2.8)
    page.drawCentredString(*centre, text)


def _notes(page: Canvas, top_y: float, *lines: str) -> None:
    notes = page.beginText(_NOTES_X, top_y)
    notes.setFont(_FONT, 2.9, leading=5)
    notes.textLines(list(lines))
    page.drawText(notes)
