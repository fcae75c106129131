"""Numbers that can be read from across a room, drawn with character cells."""

_ROWS = (
    "###  #  ### ### # # ### ### ### ### ###        ",
    "# # ##    #   # # # #   #     # # # # #  #     ",
    "# #  #  ### ### ### ### ###   # ### ###     ###",
    "# #  #  #     #   #   # # #   # # #   #  #     ",
    "### ### ### ###   # ### ###   # ### ###        ",
)
_CHARACTERS = "0123456789:-"
_PITCH = 4

HEIGHT = len(_ROWS)


def fitting_dot(text: str, width: int, most_scale: int) -> int:
    """How many cells wide a dot may be: two for each step of scale, or 0 if none fits."""
    return min(2 * most_scale, width // (len(text) * _PITCH - 1))


def big_lines(text: str, dot_width: int, ink: str = "█") -> list[str]:
    """A dot is half as many cells high as wide, which is about square."""
    if not dot_width:
        return [text]
    starts = [_CHARACTERS.index(character) * _PITCH for character in text]
    lines = []
    for row in _ROWS:
        dots = " ".join(row[start : start + _PITCH - 1] for start in starts)
        line = "".join((ink if dot == "#" else " ") * dot_width for dot in dots)
        lines += [line] * max(1, dot_width // 2)
    return lines
