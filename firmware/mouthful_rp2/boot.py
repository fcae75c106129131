"""The main loop."""

from time import ticks_diff, ticks_ms

import machine

from mouthful_gadget.supervisor import Supervisor

from .pico import Pico

_FRESH_MS = 10_000


def start() -> None:
    """Run until Ctrl-C, which is let through so that mpremote and Thonny reach the REPL."""
    pico, started_at = Pico(), ticks_ms()
    supervisor = Supervisor(pico)
    try:
        while True:
            wait_ms = supervisor.step()
            if wait_ms:
                pico.sleep(wait_ms)
    except MemoryError:
        # Only a fresh heap mends a fragmented one. If it was fresh, a reset would only loop.
        if abs(ticks_diff(ticks_ms(), started_at)) > _FRESH_MS:
            machine.soft_reset()
        raise
    finally:
        pico.disconnect()
        supervisor.stop()
