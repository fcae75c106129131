"""UF2 files made and read from the format's specification, apart from the product's code."""

import struct

RP2040 = 0xE48BFF56


def fake_micropython(board="Raspberry Pi Pico", banner="MicroPython v1.29.0", **where):
    """Three pages that say what a real MicroPython says of itself."""
    return make_uf2(f"3.4.0; {banner} on a day\0{board} with RP2040\0".encode().rjust(768), **where)


def make_uf2(program, address=0x10000000, family=RP2040):
    total = len(program) // 256
    return b"".join(
        b"UF2\nWQ]\x9e"
        + struct.pack("<6I", 0x2000, address + 256 * number, 256, number, total, family)
        + program[256 * number : 256 * number + 256].ljust(476, b"\0")
        + b"0o\xb1\n"
        for number in range(total)
    )


def burn(uf2):
    """A Pico's 2 MiB of flash, all zeros at first, once its boot ROM has taken the file."""
    flash, sectors = bytearray(2 << 20), {}
    for number, start in enumerate(range(0, len(uf2), 512)):
        block = uf2[start : start + 512]
        assert block[:8] + block[-4:] == b"UF2\nWQ]\x9e0o\xb1\n"
        flags, address, *rest = struct.unpack_from("<6I", block, 8)
        assert (flags, *rest) == (0x2000, 256, number, len(uf2) // 512, RP2040)
        offset = address - 0x10000000
        flash[offset : offset + 256] = block[32:288]
        sectors.setdefault(offset // 4096, set()).add(offset)
    assert {len(pages) for pages in sectors.values()} == {16}, "erratum RP2040-E14"
    return bytes(flash)
