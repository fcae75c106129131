"""A PDF of cards to cut out, for a gadget with no screen."""

import io
from importlib.resources import files
from itertools import pairwise
from xml.sax.saxutils import escape

from reportlab.lib import pagesizes
from reportlab.lib.colors import HexColor, black, gray, white
from reportlab.lib.enums import TA_CENTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from mouthful import languages
from mouthful.decks.model import Card, Deck
from mouthful.system.overwrite_guard import MAKER
from mouthful_core import cards

PAPERS = {"a4": pagesizes.A4, "letter": pagesizes.LETTER}

_REGULAR, _BOLD = "Roboto-Regular", "Roboto-Bold"
# Card width and height, and columns and rows of them; each grid fits both papers.
_PHRASE_GRID = (63 * mm, 42 * mm, 3, 6)
_TASK_GRID = (63 * mm, 84 * mm, 3, 3)
_FRAME_INSET = 2 * mm
_BAND_HEIGHT = 6 * mm
_FOOT_HEIGHT = 4 * mm
_PADDING = 2 * mm
_TEXT_GAP = 2.4 * mm
_SMALLEST_LEGIBLE_SIZE = 8

_COLOURS = {
    cards.NORMAL: "#59636e",
    cards.BONUS: "#f6c945",
    cards.FACEOFF: "#1b1f24",
    cards.RED: "#c62828",
    cards.GREEN: "#23783a",
    cards.YELLOW: "#ffe14d",
    cards.ORANGE: "#ff9a2e",
    cards.BLUE: "#1a5fc4",
    cards.PURPLE: "#7434a8",
}
_LETTERED_IN_BLACK = (cards.BONUS, cards.YELLOW, cards.ORANGE)


def print_deck(deck: Deck, paper: str, language: str) -> tuple[bytes, int]:
    """The PDF, and its number of pages."""
    for font in (_REGULAR, _BOLD):
        data = (files("font_roboto") / "files" / f"{font}.ttf").read_bytes()
        pdfmetrics.registerFont(TTFont(font, io.BytesIO(data)))
    has_frames = cards.is_frame(deck.cards[0].kind)
    width, height, columns, rows = _TASK_GRID if has_frames else _PHRASE_GRID
    page_width, page_height = PAPERS[paper]
    xs = [(page_width - columns * width) / 2 + column * width for column in range(columns + 1)]
    ys = [(page_height + rows * height) / 2 - row * height for row in range(rows + 1)]
    corners = [(x, y) for y in ys[1:] for x in xs[:-1]]

    pdf = io.BytesIO()
    canvas = Canvas(pdf, pagesize=PAPERS[paper])
    canvas.setTitle(deck.name)
    canvas.setCreator(MAKER)
    firsts = range(0, len(deck.cards), len(corners))
    for first in firsts:
        canvas.setStrokeColor(gray)
        canvas.setLineWidth(0.3)
        canvas.grid(xs, ys)
        for card, (x, y) in zip(deck.cards[first : first + len(corners)], corners, strict=False):
            canvas.saveState()
            canvas.translate(x + _FRAME_INSET, y + _FRAME_INSET)
            _draw_card(canvas, card, width - 2 * _FRAME_INSET, height - 2 * _FRAME_INSET, language)
            canvas.restoreState()
        canvas.showPage()
    canvas.save()
    return pdf.getvalue(), len(firsts)


def _labels(kind: int, language: str) -> tuple[str, str]:
    """A kind's name and how it is played, in the gadget's own words."""
    say = languages.load(language).say
    if cards.is_frame(kind):
        frame = cards.KIND_NAMES[kind]
        return say(f"frame.{frame}.name"), say(f"frame.{frame}.how")
    if kind == cards.FACEOFF:
        return say("timed.faceoff"), say("timed.pick_rival")
    return say("timed.bonus_hint") if kind == cards.BONUS else "", ""


def _draw_card(canvas: Canvas, card: Card, width: float, height: float, language: str) -> None:
    name, how_played = _labels(card.kind, language)
    colour = HexColor(_COLOURS[card.kind])
    is_plain = card.kind == cards.NORMAL
    canvas.setStrokeColor(colour)
    canvas.setLineWidth(0.5 if is_plain else 2)
    canvas.roundRect(0, 0, width, height, 1.5 * mm)

    # Most cards are normal, so those spend no ink on a band.
    bottom = top = _PADDING
    if not is_plain:
        top = _BAND_HEIGHT + 0.5 * mm
        canvas.setFillColor(colour)
        canvas.rect(0, height - _BAND_HEIGHT, width, _BAND_HEIGHT - 0.4, stroke=0, fill=1)
        canvas.setFillColor(black if card.kind in _LETTERED_IN_BLACK else white)
        canvas.setFont(_BOLD, 10)
        baseline = height - _BAND_HEIGHT + 1.8 * mm
        canvas.drawString(_PADDING, baseline, name.upper())
        canvas.drawRightString(width - _PADDING, baseline, f"{card.points:+}".replace("-", "−"))

    room = width - 2 * _PADDING
    if foot := " · ".join(filter(None, (card.category, how_played))):
        bottom = _FOOT_HEIGHT + 0.5 * mm
        canvas.setFillColor(HexColor(_COLOURS[cards.NORMAL]))
        canvas.setFont(_REGULAR, min(7.5, room / pdfmetrics.stringWidth(foot, _REGULAR, 1)))
        canvas.drawCentredString(width / 2, 1.6 * mm, foot)
    canvas.translate(_PADDING, bottom)
    _draw_texts(canvas, card.texts, room, height - top - bottom)


def _draw_texts(canvas: Canvas, texts: tuple[str, ...], width: float, height: float) -> None:
    """In the largest size that fits, with a line between one text and the next."""
    font, largest = (_BOLD, 18) if len(texts) == 1 else (_REGULAR, 11)
    words = " ".join(texts).split()
    widest = max(pdfmetrics.stringWidth(word, font, 1) for word in words)
    for size in range(largest, 2, -1):
        if widest * size > width and size > _SMALLEST_LEGIBLE_SIZE:
            continue  # a word is broken only when it would otherwise be too small to read
        style = ParagraphStyle(
            "card", fontName=font, fontSize=size, leading=size * 1.18, alignment=TA_CENTER
        )
        paragraphs = [Paragraph(escape(text.replace(" - ", "\u00a0– ")), style) for text in texts]
        heights = [paragraph.wrap(width, height)[1] for paragraph in paragraphs]
        gap = (height - sum(heights)) / len(texts)
        if gap >= _TEXT_GAP:
            break

    edges = [height]
    for text_height in heights:
        edges.append(edges[-1] - text_height - gap)
    for paragraph, (_, lower) in zip(paragraphs, pairwise(edges), strict=True):
        paragraph.drawOn(canvas, 0, lower + gap / 2)
    canvas.setStrokeColor(gray)
    canvas.setLineWidth(0.3)
    for edge in edges[1:-1]:
        canvas.line(width * 0.3, edge, width * 0.7, edge)
