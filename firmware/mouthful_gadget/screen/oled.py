"""One page-mode driver for both 128x64 controllers, SSD1306 and SH1106. Failures are OSError."""

from mouthful_core import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..parts import Bus

SSD1306, SH1106 = "ssd1306", "sh1106"
PAGES = 8
PAGE_BYTES = 128

_ADDRESSES = (0x3C, 0x3D)
_STATUS_OFF = const(0x40)
# Off, clock, 64 rows, no offset, first line 0, alternating rows, contrast, show memory, normal.
# Last is the SSD1306's charge pump, which an SH1106 ignores: a misjudged screen still lights.
_SET_UP = b"\xae\xd5\x80\xa8\x3f\xd3\x00\x40\xda\x12\x81\xcf\xa4\xa6\x8d\x14"
# Pre-charge and deselect level; also page mode for the SSD1306, and the SH1106's own pump.
_POWER = {SSD1306: b"\xd9\xf1\xdb\x30\x20\x02", SH1106: b"\xad\x8b\xd9\x22\xdb\x35"}
_UPRIGHT, _FLIPPED = b"\xa1\xc8", b"\xa0\xc0"
# Page, column low and high, as single commands.
_TOP_LEFT = b"\x80\xb0\x80\x00\x80\x10"


def _find_address(bus: "Bus") -> int:
    for address in _ADDRESSES:
        try:
            bus.writeto(address, b"\x00\xae")
        except OSError:
            continue
        return address
    raise OSError("no screen")


class Oled:
    def __init__(self, bus: "Bus", chip: str, flipped: bool) -> None:
        """Find the screen and set it up, still dark. `chip` may be "auto"."""
        self._bus, self._address = bus, _find_address(bus)
        self.is_lit = self._reports_power = False
        try:
            self._is_readable = self._status() != 0xFF
            if chip not in _POWER and self._gives_memory_back():
                chip = SH1106
        except OSError:  # some clones cannot be read
            self._is_readable = False
        self.chip = chip = chip if chip in _POWER else SSD1306
        self._command(_SET_UP + _POWER[chip] + (_FLIPPED if flipped else _UPRIGHT))
        self._message = bytearray(_TOP_LEFT + b"\x40" + bytes(PAGE_BYTES))  # a row, as it is sent
        if chip == SH1106:
            self._message[3] = 2  # it has 132 columns, and shows the middle ones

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

    def _gives_memory_back(self) -> bool:
        """Only an SH1106 does. The status byte does not tell the two controllers apart."""
        bus, address = self._bus, self._address
        for column in (b"\xa5", b"\x5a"):
            bus.writeto(address, _TOP_LEFT + b"\x40" + column)
            # After a control byte for data, a read is of the memory. Its first byte is a dummy.
            bus.writeto(address, _TOP_LEFT + b"\xc0")
            if bus.readfrom(address, 2)[1:] != column:
                return False
        return True

    def _status(self) -> int:
        return self._bus.readfrom(self._address, 1)[0]

    def _command(self, commands: bytes) -> None:
        self._bus.writeto(self._address, b"\x00" + commands)
