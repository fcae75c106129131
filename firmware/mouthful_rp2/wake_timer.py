"""A second way to wake from sleep, so that a lost alarm cannot stop a turn's clock.

`poll` sleeps until an alarm of the SDK's or any other interrupt, and the SDK has reports of lost
alarms. machine.Timer would share them, so this interrupt comes from a PIO state machine.
"""

import rp2
from micropython import const

_CYCLES_A_BEAT = const(256)  # with half, the clock's divider would overflow from 168 MHz
_BEATS_A_SECOND = const(40)  # A lost alarm then costs 25 ms, and garbage collection 25 more.


def _program() -> None:
    # The assembler lends these names. An instruction and its delay take 32 cycles.
    irq(0)[31]  # type: ignore[name-defined]  # noqa: F821
    for _ in range(_CYCLES_A_BEAT // 32 - 1):
        nop()[31]  # type: ignore[name-defined]  # noqa: F821


def start() -> rp2.StateMachine:
    timer = rp2.StateMachine(0, rp2.asm_pio()(_program), freq=_CYCLES_A_BEAT * _BEATS_A_SECOND)
    timer.irq(bool)  # any handler will do, and this one takes no time
    timer.active(True)
    return timer
