"""The main loop."""

from mouthful_gadget.supervisor import Supervisor

from .pico import Pico


def start() -> None:
    """Run until Ctrl-C, which is let through so that mpremote and Thonny reach the REPL."""
    pico = Pico()
    supervisor = Supervisor(pico)
    try:
        while True:
            wait_ms = supervisor.step()
            if wait_ms:
                pico.sleep(wait_ms)
    finally:
        pico.disconnect()
        supervisor.stop()
