"""Which board has been found, and which pins it has by default. Several run one MicroPython."""

from collections.abc import Callable, Iterable
from pathlib import Path

from mouthful.flash.carry_over import Flashed
from mouthful.image import boards, micropython
from mouthful.image.boards import AnyBoard, Board, Chip, OtherBoard
from mouthful.image.settings import wiring
from mouthful.system.errors import ProblemError
from mouthful_core import defaults

# Another board's chip is not known until it is found.
Named = Board | type[OtherBoard]


def asked_for(option: str) -> Named:
    return OtherBoard if option.lower() == boards.OTHER else boards.named(option)


def choose(
    chip: Chip,
    named: Named | None,
    why_named: str,
    flashed: Flashed | None,
    machine: str | None,
    micropython_path: Path | None,
    say: Callable[[str], object],
) -> AnyBoard:
    """`machine` is None in BOOTSEL mode."""
    if isinstance(named, Board):
        named = boards.fitted_with(named, chip)
        _check_chip(named, chip)
        say(f"Treating it as a {named.title}, {why_named}.")
        return named
    board, reason = _from_evidence(chip, flashed, machine)
    if named or isinstance(board, OtherBoard):
        say(
            f"Treating it as another {chip.name} board, whose MicroPython stays. "
            "Its pins come from the settings, and are by default a Pico's. "
            "Its battery is measured only with battery_sense = true."
        )
        return OtherBoard(chip)
    of_file = micropython.board_meant_by(micropython_path)
    if of_file and of_file.chip == chip and of_file != board and not (flashed or machine):
        board, reason = of_file, "as the --micropython file is for one"
    say(f"Treating it as a {board.title}, {reason}.")
    return board


def as_wired(board: AnyBoard, flashed: Flashed | None, say: Callable[[str], object]) -> AnyBoard:
    """The board as the settings are to see it. A gadget's pins move only if its board changes."""
    if not flashed:
        return board
    is_ready_made = isinstance(board, Board) and board.is_ready_made
    if is_ready_made or flashed.board not in (None, board.option):
        if _do_pins_move(flashed, board):
            say(f"Pins that the settings do not name move to the {board.title}'s defaults.")
        return board
    if isinstance(board, OtherBoard):
        return board
    # In settings that name no board, a pin that is not named is the Pico's, and is wired so.
    own_pins = _pin_keys(board.defaults)
    has_picos_pins = flashed.board is None or not own_pins <= flashed.values.keys()
    unused = own_pins if has_picos_pins else set()
    if unused:
        say(
            "It was first flashed with a Pico's default pins, and keeps them. "
            "If it is wired otherwise, name each pin in the settings."
        )
    return board._replace(
        defaults={key: value for key, value in board.defaults.items() if key not in unused},
        # Such settings may put a part that is not fitted on a pin that only a Pico has.
        pinout=board.pinout.with_pads(_pins_of(flashed)),
    )


def _from_evidence(
    chip: Chip, flashed: Flashed | None, machine: str | None
) -> tuple[AnyBoard, str]:
    """The board, and why."""
    possible: list[AnyBoard] = [*_boards_with(chip), OtherBoard(chip)]
    for board in possible:
        if flashed and flashed.board == board.option:
            return board, "as at its last flash"
    doubt = "if it is another, add --board"
    if machine is None:
        return boards.usual_with(chip), f"by its chip; {doubt}"
    return boards.reporting(machine) or OtherBoard(chip), f"by its MicroPython; {doubt}"


def _check_chip(named: Board, chip: Chip) -> None:
    if named.chip != chip:
        options = ", ".join(board.option for board in _boards_with(chip))
        raise ProblemError(
            f"--board {named.option} has an {named.chip.name}, but this board has an {chip.name}.",
            f"Leave out --board, or give one of {options}.",
        )


def _boards_with(chip: Chip) -> list[Board]:
    return [board for board in boards.BOARDS if board.chip == chip]


def _do_pins_move(flashed: Flashed, board: AnyBoard) -> bool:
    before = defaults.with_defaults(flashed.values)
    after = boards.with_defaults(board, flashed.settings)
    return any(before[key] != after[key] for key in defaults.HARDWARE if "_pin" in key)


def _pin_keys(board_keys: Iterable[str]) -> set[str]:
    """Of the settings that a board's row supplies, those that say where a wire goes."""
    return set(board_keys) - {"battery_sense"}


def _pins_of(flashed: Flashed) -> set[int]:
    return {pin for _, _, pin in wiring.pins_in_use(defaults.with_defaults(flashed.values))}
