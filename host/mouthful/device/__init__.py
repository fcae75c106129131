"""Reaching a gadget over USB: its port or drive, the link's client, the REPL, and `doctor`."""
