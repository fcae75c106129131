"""The main loop."""

from time import ticks_diff, ticks_ms

import machine
from micropython import const

from mouthful_gadget.supervisor import Supervisor

from .pico import Pico

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from rp2 import StateMachine

_FRESH_MS = const(10_000)


def start() -> None:
    """Run until Ctrl-C, which is let through so that mpremote and Thonny reach the REPL."""
    pico, started_at = Pico(), ticks_ms()
    supervisor, wake_timer = Supervisor(pico), None
    try:
        while not supervisor.step():  # Home comes first
            pass
        wake_timer = _start_wake_timer()
        while True:
            wait_ms = supervisor.step()
            pico.end_writing()
            if wait_ms:
                pico.sleep(wait_ms)
    except MemoryError:
        # Only a fresh heap mends a fragmented one. If it was fresh, a reset would only loop.
        if abs(ticks_diff(ticks_ms(), started_at)) > _FRESH_MS:
            machine.soft_reset()
        raise
    finally:
        if wake_timer:
            wake_timer.active(False)
        pico.disconnect()
        supervisor.stop()


def _start_wake_timer() -> "StateMachine":
    from . import wake_timer  # only now, so that Home comes sooner

    return wake_timer.start()
