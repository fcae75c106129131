"""Putting Mouthful on a Pico: as one UF2 file, or as an update through mpremote."""
