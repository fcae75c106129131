"""The rules and formats, shared by the gadget and the host. No I/O, clock or randomness."""


def const(value: int) -> int:
    """Return a constant. MicroPython's compiler knows this name, and puts the value in its place.

    So a private constant takes no heap, and no code under `if TYPE_CHECKING` slows power-on.
    """
    return value
