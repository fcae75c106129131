"""A UF2 on the RP2040 emulator rp2040py, wired up like a gadget."""
