"""The gadget ids by which the history knows a simulator's games."""

PREFIX = b"SIM".hex()
# Every simulator of the first release had this id. A seeded script still has, because its games'
# ids are made from it.
SHARED_ID = b"SIMULATE".hex()
