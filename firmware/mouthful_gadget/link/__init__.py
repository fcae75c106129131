"""The gadget's end of the serial protocol. See docs/link.md."""
