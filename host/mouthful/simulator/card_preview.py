"""Cards as the gadget's own code draws them: as text for a terminal, or as one picture."""

from collections.abc import Iterator

from PIL import Image, ImageDraw, ImageFont

from mouthful.decks.model import Card
from mouthful.simulator import pictures
from mouthful.system.overwrite_guard import marked_png

_SHEET_COLUMNS = 4
_SHEET_SCALE = 2
_PAPER = "#a9a59c"  # unlike both a lit pixel and a dark one
_GAP_PIXELS = 10
_CAPTION_PIXELS = 18
# By which of a character's two pixels are lit: neither, the upper, the lower, both.
_HALF_BLOCKS = " ▀▄█"
# The dot of a Braille character for each of its pixels, by row and column.
_BRAILLE_DOTS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))
_BRAILLE_BLANK = 0x2800


def as_text(deck_cards: list[Card], language: str, terminal_columns: int) -> Iterator[str]:
    """Each screen in a box. A narrow terminal gets the same pixels as Braille dots."""
    for caption, screen in _screens(deck_cards, language):
        image = pictures.screen_image(screen, scale=1).convert("L")
        pixels = image.tobytes()
        darkest = min(pixels)
        rows = [
            [level > darkest for level in pixels[start : start + image.width]]
            for start in range(0, len(pixels), image.width)
        ]
        lines = _half_blocks(rows) if terminal_columns >= image.width + 2 else _braille(rows)
        width = len(lines[0])
        boxed = [f"│{line}│" for line in lines]
        yield "\n".join([f"┌{f' {caption} ':─<{width}}┐", *boxed, f"└{'─' * width}┘"])


def as_png(deck_cards: list[Card], language: str) -> bytes:
    screens = list(_screens(deck_cards, language))
    width, height = pictures.screen_image(screens[0][1], scale=_SHEET_SCALE).size
    step_x, step_y = width + _GAP_PIXELS, height + _CAPTION_PIXELS + _GAP_PIXELS
    columns, rows = min(len(screens), _SHEET_COLUMNS), -(-len(screens) // _SHEET_COLUMNS)
    sheet = Image.new("RGB", (columns * step_x + _GAP_PIXELS, rows * step_y + _GAP_PIXELS), _PAPER)
    pen = ImageDraw.Draw(sheet)
    font = ImageFont.load_default(13)
    for index, (caption, screen) in enumerate(screens):
        row, column = divmod(index, _SHEET_COLUMNS)
        x, y = _GAP_PIXELS + column * step_x, _GAP_PIXELS + row * step_y
        pen.text((x, y), caption, fill="black", font=font)
        sheet.paste(pictures.screen_image(screen, scale=_SHEET_SCALE), (x, y + _CAPTION_PIXELS))
    return marked_png(sheet)


def _screens(deck_cards: list[Card], language: str) -> Iterator[tuple[str, bytes]]:
    for card in deck_cards:
        screens = pictures.card_screens(card.packed(), language)
        for number, screen in enumerate(screens, 1):
            part = f", screen {number} of {len(screens)}" if len(screens) > 1 else ""
            yield f"line {card.line}{part}", screen


def _half_blocks(rows: list[list[bool]]) -> list[str]:
    return [
        "".join(_HALF_BLOCKS[up + 2 * down] for up, down in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]


def _braille(rows: list[list[bool]]) -> list[str]:
    characters = [[_BRAILLE_BLANK] * (len(rows[0]) // 2) for _ in rows[::4]]
    for y, row in enumerate(rows):
        for x, is_lit in enumerate(row):
            if is_lit:
                characters[y // 4][x // 2] |= _BRAILLE_DOTS[y % 4][x % 2]
    return ["".join(map(chr, line)) for line in characters]
