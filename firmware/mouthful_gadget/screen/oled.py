"""One page-mode driver for both 128x64 controllers, SSD1306 and SH1106. Failures are OSError."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..parts import Bus

SSD1306, SH1106 = "ssd1306", "sh1106"
PAGES = 8
PAGE_BYTES = 128

_ADDRESSES = (0x3C, 0x3D)
_STATUS_OFF = 0x40
# Off, clock, 64 rows, no offset, first line 0, alternating rows, contrast, show memory, normal.
# Last is the SSD1306's charge pump, which an SH1106 ignores: a misjudged screen still lights.
_SET_UP = b"\xae\xd5\x80\xa8\x3f\xd3\x00\x40\xda\x12\x81\xcf\xa4\xa6\x8d\x14"
# Pre-charge and deselect level; also page mode for the SSD1306, and the SH1106's own pump.
_POWER = {SSD1306: b"\xd9\xf1\xdb\x30\x20\x02", SH1106: b"\xad\x8b\xd9\x22\xdb\x35"}
_UPRIGHT, _FLIPPED = b"\xa1\xc8", b"\xa0\xc0"


class Oled:
    def __init__(self, bus: "Bus", chip: str, flipped: bool) -> None:
        """Find the screen and set it up, still dark. `chip` may be "auto"."""
        self._bus = bus
        self._address = self._find()
        try:
            status = self._status()
        except OSError:  # some clones cannot be read
            status = 0xFF
        if chip not in _POWER:
            chip = SH1106 if status & 7 == 0 else SSD1306
        self.chip = chip
        self.is_lit = False
        self._command(_SET_UP + _POWER[chip] + (_FLIPPED if flipped else _UPRIGHT))
        self._reports_power = False
        self._is_readable = status != 0xFF
        # Page, column low and high as single commands, then data. The SH1106 has 132 columns.
        first_column = 2 if chip == SH1106 else 0
        head = bytes((0x80, 0xB0, 0x80, first_column, 0x80, 0x10, 0x40))
        self._message = bytearray(head + bytes(PAGE_BYTES))

    def write_page(self, page: int, columns: memoryview) -> None:
        self._message[1] = 0xB0 + page
        self._message[-PAGE_BYTES:] = columns
        self._bus.writeto(self._address, self._message)

    def light(self, is_lit: bool) -> None:
        self._command(b"\xaf" if is_lit else b"\xae")
        self.is_lit = is_lit
        self._reports_power = is_lit and self._is_readable and not self._status() & _STATUS_OFF

    def check(self) -> None:
        """Raise if the screen has gone, or has lost power and with it its set-up."""
        self._command(b"\xe3")  # no operation
        if self._reports_power and self._status() & _STATUS_OFF:
            raise OSError("the screen was reset")

    def _find(self) -> int:
        for address in _ADDRESSES:
            try:
                self._bus.writeto(address, b"\x00\xae")
            except OSError:
                continue
            return address
        raise OSError("no screen")

    def _status(self) -> int:
        return self._bus.readfrom(self._address, 1)[0]

    def _command(self, commands: bytes) -> None:
        self._bus.writeto(self._address, b"\x00" + commands)
