"""The main loop."""

import gc
from time import ticks_diff, ticks_ms

import machine

from mouthful_gadget.supervisor import Supervisor

from .pico import Pico

_FRESH_MS = 10_000
_ROOMY_HEAP_BYTES = 200_000
_SPARE_NAMES = 450  # there are about 900 by now


def _grow_name_table_now() -> None:
    """MicroPython takes 9 kB in one piece when it meets its 1,271st name, as some scene will.

    A Pico W's heap has no such piece after a while, so it gets there at once, with spare names.
    That makes every later str a little slower, so a Pico does without.
    """
    if gc.mem_alloc() + gc.mem_free() < _ROOMY_HEAP_BYTES:
        gc.collect()
        for number in range(_SPARE_NAMES):
            hasattr(gc, "%x" % number)


def start() -> None:
    """Run until Ctrl-C, which is let through so that mpremote and Thonny reach the REPL."""
    _grow_name_table_now()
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
