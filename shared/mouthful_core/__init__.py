"""The rules and formats, shared by the gadget and the host. No I/O, clock or randomness."""
