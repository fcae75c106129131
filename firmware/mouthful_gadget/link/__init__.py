"""The gadget's end of the serial protocol. See docs/reference/link.md."""
