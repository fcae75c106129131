"""Numbers that can be read from across a room, drawn with character cells."""

HEIGHT = 5

_ROWS = (
    "###  #  ### ### # # ### ### ### ### ###        ",
    "# # ##    #   # # # #   #     # # # # #  #     ",
    "# #  #  ### ### ### ### ###   # ### ###     ###",
    "# #  #  #     #   #   # # #   # # #   #  #     ",
    "### ### ### ###   # ### ###   # ### ###        ",
)
_CHARACTERS = "0123456789:-"
_PITCH = 4


def big_width(text: str, scale: int) -> int:
    return (len(text) * _PITCH - 1) * 2 * scale


def big_lines(text: str, scale: int, ink: str = "█") -> list[str]:
    """A dot is two cells wide and one high, which is about square, times `scale`."""
    starts = [_CHARACTERS.index(character) * _PITCH for character in text]
    lines = []
    for row in _ROWS:
        dots = " ".join(row[start : start + _PITCH - 1] for start in starts)
        lines += ["".join((ink if dot == "#" else " ") * 2 * scale for dot in dots)] * scale
    return lines
