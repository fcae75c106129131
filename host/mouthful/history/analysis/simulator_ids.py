"""The gadget ids by which the history knows a simulator's games."""

PREFIX = b"SIM".hex()
# Stored games with this id may come from any number of simulators.
SHARED_ID = b"SIMULATE".hex()
