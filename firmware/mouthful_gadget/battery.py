"""Watching the supply."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .parts import Parts

_CHECK_MS = 20_000
_RECOVERY_MV = 100  # so that a cell near the limit does not flicker in and out
_LEAST_PLAUSIBLE_MV = 1500  # the chip would not run; this board does not measure VSYS


class Battery:
    def __init__(self, parts: "Parts", low_mv: int) -> None:
        self._parts = parts
        self._low_mv = low_mv
        self.check_at = 0
        self.is_low = False

    def measure(self, now: int) -> int:
        self.check_at = now + _CHECK_MS
        supply_mv = self._parts.supply_mv()
        limit_mv = self._low_mv + self.is_low * _RECOVERY_MV
        self.is_low = _LEAST_PLAUSIBLE_MV < supply_mv < limit_mv
        return supply_mv
