"""The only code that touches `machine`: pins, interrupts and the main loop."""
