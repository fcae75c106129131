"""What a running gadget's `hello`, `health` and `checksums` mean. See docs/reference/link.md."""

from binascii import crc32
from collections.abc import Iterator
from importlib import metadata
from typing import Any

from mouthful import languages
from mouthful.device.doctor.findings import Finding, fault, note, ok, w_build
from mouthful.image import boards, flash_space, payload
from mouthful.image.bytecode import Program
from mouthful.system.messages import Message
from mouthful_core import defaults, options, paths

# USB's 5 V reaches VSYS through a diode, as about 4.7 V. A full lithium cell gives 4.2 V at most.
_LEAST_USB_MV = 4400
# One that was flashed as a plain Pico works, but looks for its screen on the wrong bus.
_IF_MOUTHFUL_BOARD = "On a Mouthful board, run `mouthful flash --board mouthful`."

Table = dict[str, Any]


def examine(
    hello: Table, health: Table, checksums: dict[str, int], program: Program
) -> Iterator[Finding]:
    settings = defaults.with_defaults(health["settings"])
    board = boards.ready_made_with(settings)
    title = f"{board.title}, which reports as {health['board']}" if board else health["board"]
    yield ok("Board", Message("health.board", title, name=board.title if board else title))
    is_w_build = health["board"] in boards.W_BUILDS
    yield w_build() if is_w_build else ok("MicroPython", health["micropython"])
    yield _firmware(hello["version"], checksums, program)
    yield _lights(settings)
    yield _screen(health["screen"], settings, board or boards.PICO)
    yield from _buttons(health["buttons_down"], settings, board or boards.PICO)
    yield _power(health["battery_mv"], health["battery_low"])
    yield _space(health["games_that_fit"])
    yield from _decks(health["decks"])
    yield from map(_damage, health["damaged"])
    yield from map(_newer, health["newer"])
    yield _crash(health["crash"])


def _firmware(version: str, checksums: dict[str, int], program: Program) -> Finding:
    here = metadata.version("mouthful")
    fix = "`mouthful flash` installs this computer's, and keeps the games."
    if version != here:
        text = f"The gadget runs {version or 'an unknown version'}, and this computer has {here}."
        said = Message("health.other_version", text, version=version or "?", here=here)
        return note("Firmware", said, fix)
    if differing := _differing_files(checksums, program):
        text = f"It is called {here}, but differs from this computer's in {', '.join(differing)}."
        return note("Firmware", Message("health.differs", text), fix)
    text = f"{version} is running, and matches this computer's"
    return ok("Firmware", Message("health.up_to_date", text, version=version))


def _differing_files(checksums: dict[str, int], program: Program) -> list[str]:
    """Only the files that it has are compared, since the simulator runs the code in place."""
    ours = dict(program())
    for code in languages.codes():
        ours |= payload.interface_files({"language": code})
    return [path for path, crc in checksums.items() if path in ours and crc32(ours[path]) != crc]


def _lights(settings: Table) -> Finding:
    sounder = "speaker" if settings["speaker"] else "piezo"
    return ok(
        "Key lights" if settings["lights"] == "keys" else "Ring",
        f"set to {settings['ring_pixels']} {settings['ring_order']} pixels on "
        f"GP{settings['ring_pin']}; to see them and hear the {sounder}, "
        "hold NEXT while switching on",
    )


def _screen(found: str | None, settings: Table, board: boards.Board) -> Finding:
    if found and settings["screen_bus"] == "spi":
        text = f"set to {found.upper()} on SPI. This cannot be tested, so look whether it is lit"
        return ok("Screen", f"{text}. {board.dark_screen_fix}" if board.dark_screen_fix else text)
    if found:
        return ok("Screen", found.upper())
    if settings["screen"] == "none":
        return ok("Screen", "none, as set")
    wires = f"SDA to GP{settings['sda_pin']}, SCL to GP{settings['scl_pin']}, 3V3 and ground"
    if settings["screen"] == "auto":
        return note(
            "Screen",
            Message("health.no_screen", "None was found, so cards are paper."),
            f"If one is fitted, check {wires}. {_IF_MOUTHFUL_BOARD}",
        )
    text = f"The settings name an {settings['screen'].upper()}, but none answers."
    return fault(
        "Screen",
        Message("health.no_screen", text),
        f'Check {wires}, or set screen = "none". {_IF_MOUTHFUL_BOARD}',
    )


def _buttons(down: list[str], settings: Table, board: boards.Board) -> Iterator[Finding]:
    pins = dict(zip(options.LETTERS, settings["team_pins"], strict=False))
    pins |= {name.upper(): settings[f"{name}_pin"] for name in ("go", "next", "back")}
    for name in map(str.upper, down):
        yield fault(
            "Buttons",
            Message("health.stuck", f"{name} reads as pressed.", button=name),
            f"If nobody is holding it, GP{pins[name]} is joined to ground. "
            f"{board.stuck_button_fix}",
        )
    if not down:
        text = f"{settings['team_buttons']} for teams, GO, NEXT and BACK; none stuck"
        yield ok("Buttons", Message("health.buttons", text))


def _power(millivolts: int, is_low: bool) -> Finding:
    if not millivolts:
        return ok("Power", "not measured on this board, so there is no low-battery warning")
    volts = f"{millivolts / 1000:.1f} V"
    if is_low:
        return fault(
            "Power",
            Message("health.low_power", f"The supply is low, at {volts}."),
            "Charge or change the battery. If it stays low on USB, try another cable and look "
            "for a short.",
        )
    if millivolts >= _LEAST_USB_MV:
        return ok("Power", f"{volts}, from USB, which hides the level of any battery")
    return ok("Power", volts)


def _space(games: int) -> Finding:
    fix = "Run `mouthful pull`, so that stored games can make way for new ones."
    if games >= flash_space.FEWEST_GAMES:
        return ok("Space", Message("health.room", f"room for {games} more games", count=games))
    if games:
        text = f"There is room for only {games} more games."
        return note("Space", Message("health.filling", text, count=games), fix)
    text = "There is no room for a whole game, so at best its result is kept."
    return fault("Space", Message("gadget.full", text), fix)


def _decks(decks: list[Table]) -> Iterator[Finding]:
    if whole := [f"{deck['name']} ({deck['count']})" for deck in decks if deck["ok"]]:
        yield ok("Decks", ", ".join(whole))
    if not decks:
        yield fault("Decks", Message("health.differs", "There are none."), "Run `mouthful flash`.")
    for deck in decks:
        if not deck["ok"]:
            text = f"{deck['name']} is missing or damaged."
            yield fault(
                "Decks",
                Message("gadget.list_damaged", text, name=deck["name"]),
                "Run `mouthful flash`, naming the deck's file if it is one of yours.",
            )


def _damage(path: str) -> Finding:
    text = f"{path} could not be read."
    if path.startswith((paths.GAMES, paths.PLAYING)):
        fix = "`mouthful pull` saves what is readable of that game."
        return note("Files", Message("health.damaged_game", text), fix)
    if path.startswith(paths.DATA):
        fix = "The gadget makes it afresh; you may have to choose again."
        return note("Files", Message("health.damaged_choices", text), fix)
    return fault("Files", Message("health.differs", text), "`mouthful flash` mends it.")


def _newer(path: str) -> Finding:
    text = f"A newer Mouthful wrote {path}, so the gadget leaves it alone and does without it."
    return note(
        "Files",
        Message("gadget.newer", text),
        "Upgrade Mouthful on this computer, and run `mouthful flash`.",
    )


def _crash(crash: Table | None) -> Finding:
    if not crash:
        return ok("Last crash", "none")
    where = f" in game {crash['game']}" if crash["game"] else ""
    trace = crash["text"].strip()
    return note(
        "Last crash",
        Message("health.crash", f"The firmware crashed{where}:\n{trace}", text=trace),
        "Run `mouthful pull`, and `mouthful flash` to update. If it comes back, report this text.",
    )
