"""Putting a build on a board: by its BOOTSEL drive, or as an update through mpremote."""
