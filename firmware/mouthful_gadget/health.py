"""How the gadget is doing: all that the scenes and the link can see of its hardware."""

from mouthful_core import const

from .buttons import button_pins

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from .buttons.presses import Buttons
    from .parts import Parts
    from .screen.display import Screen
    from .storage import Storage

_BATTERY_CHECK_MS = const(20_000)
_RECOVERY_MV = const(100)  # so that a cell near the limit does not flicker in and out
_LEAST_PLAUSIBLE_MV = const(2000)  # a pin with no divider on it floats, and reads as up to 1.9 V


class Battery:
    def __init__(self, parts: "Parts", settings: "dict[str, Any]") -> None:
        self._parts, self._settings = parts, settings
        self.check_at_ms = 0
        self.is_low = False

    def measure(self, now_ms: int) -> int:
        """The supply in millivolts, or 0 if this board does not measure it."""
        self.check_at_ms = now_ms + _BATTERY_CHECK_MS
        supply_mv = self._parts.supply_mv() if self._settings["battery_sense"] else 0
        if supply_mv < _LEAST_PLAUSIBLE_MV:
            supply_mv = 0
        self.is_low = 0 < supply_mv < self._settings["low_battery_mv"] + self.is_low * _RECOVERY_MV
        return supply_mv


class Health:
    def __init__(
        self, parts: "Parts", storage: "Storage", buttons: "Buttons", screen: "Screen"
    ) -> None:
        settings = storage.settings.values
        self._log_store, self._screen = storage.log_store, screen
        self.battery = Battery(parts, settings)
        self.pins = button_pins(settings)
        self.is_down, self.stuck_buttons = parts.is_down, buttons.stuck
        self.damaged_files = storage.documents.damaged
        self.newer_files = storage.documents.newer
        self.is_new = storage.identity.is_new
        self.platform, self.free_heap = parts.platform, parts.free_heap

    def screen_chip(self) -> "str | None":
        """None if there is no screen, and so no dealing."""
        return self._screen.oled.chip if self._screen.oled else None

    def games_left(self) -> "int | None":
        """How many more games fit, if that is few enough to warn of."""
        return self._log_store.games_left if self._log_store.is_filling() else None

    def is_full(self) -> bool:
        """Whether there is no room for even a game's result."""
        return self._log_store.is_full

    def is_saving(self) -> bool:
        return not self._log_store.is_failing
