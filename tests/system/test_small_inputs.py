"""Small inputs that ask for gigabytes are refused by a `mouthful` that may have only 400 MB."""

import io
import json
import struct
import sys
import urllib.error
import urllib.request
import zipfile
from pathlib import Path

import pytest

from mouthful_core import results
from tests.support.logs import short_game
from tools import running_command

_CAP = "import resource; resource.setrlimit(resource.RLIMIT_DATA, (400_000_000,) * 2)\n"
# Only Linux counts all of a program's memory against that limit.
CAPPED = ("-c", _CAP * (sys.platform == "linux") + "from mouthful.cli import main; main()")


def zipped(name, data=b"x", method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr(zipfile.ZipInfo(name), data, method)
        archive.writestr("xl/workbook.xml", "")
        archive.writestr("a.mfl", "MFL")
    return packed.getvalue()


def lying(name, method):
    """Its first member claims to have a hundred bytes."""
    size = 3_000_000
    return zipped(name, bytes(size), method).replace(
        struct.pack("<I", size), struct.pack("<I", 100)
    )


def copies(count):
    games = (short_game(serial, game_id="a" * 12) for serial in range(count))
    return b"".join(results.cut_down(io.BytesIO(game.data)) for game in games)


FILES = {
    "bzip2": ("import a.zip", lambda: lying("b.mfl", zipfile.ZIP_BZIP2), "unusual method"),
    "lzma": ("import a.zip", lambda: lying("b.mfl", zipfile.ZIP_LZMA), "unusual method"),
    "deflate": ("import a.zip", lambda: lying("b.mfl", zipfile.ZIP_DEFLATED), "is damaged"),
    "workbook": ("deck check a.xlsx", lambda: lying("_rels/.rels", zipfile.ZIP_BZIP2), "unusual"),
    "sheet": ("deck check a.ods", lambda: lying("content.xml", zipfile.ZIP_DEFLATED), "damaged"),
    "no name": ("import a.zip", lambda: zipped(""), "is damaged"),
    "deep": ("import a.zip", lambda: zipped("a/" * 1500 + "b.mfl"), "is damaged"),
    "notes": (
        "import a.zip",
        lambda: zipped("mouthful-notes.json", b"[" + b"{}," * 6_000_000 + b"{}]"),
        "far larger than usual",
    ),
    "results": ("import a.zip", lambda: zipped("results", b"MFL" * 1_000_000), "50,000 files"),
    "copies": ("import results", lambda: copies(60), "over 50 different copies"),
    "digits": ("sim --config a.toml", lambda: b"[game]\nplayers=0x" + b"f" * 4000, "too large"),
    "nested": (
        "sim --config a.toml",
        lambda: b"[game]\nrounds=" + (b"{" + b"a." * 90 + b"a=[\n") * 12 + b"1" + b"]}" * 12,
        "nested too deeply",
    ),
    "key": ("sim --config a.toml", lambda: b"a." * 20_000 + b"a=1", "line 1: no setting has"),
    "quoted key": ("sim --config a.toml", lambda: b'"#" . ' * 15_000 + b"a=1", "no setting has"),
    "table": ("sim --config a.toml", lambda: b"\n[" + b"a." * 40_000 + b"a]", "line 2: no setting"),
}


@pytest.mark.parametrize(("command", "contents", "words"), FILES.values(), ids=FILES)
def test_a_file_is_refused_with_its_cause(command, contents, words):
    Path(command.split()[-1]).write_bytes(contents())
    with running_command.Running(*command.split(), launcher=CAPPED) as running:
        assert running.wait() == 1
    assert words in running.output and "Traceback" not in running.output


def test_the_party_sheet_refuses_what_no_page_sends_and_goes_on(tmp_path):
    def asked(body, charset="utf-8", encoding="identity"):
        headers = {
            "Content-Type": f"application/json; charset={charset}",
            "Content-Encoding": encoding,
        }
        request = urllib.request.Request(running.address + "ask/check", body, headers)
        try:
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
                request
            ) as reply:
                return reply.status, "".join(each["words"] for each in json.load(reply)["faults"])
        except urllib.error.HTTPError as refusal:
            return refusal.code, refusal.read().decode()

    def sheet(lists, guests=()):
        filled = {"language": "en", "lists": lists, "guests": guests}
        return json.dumps(filled, ensure_ascii=False).encode()

    with running_command.simulator(tmp_path, launcher=CAPPED) as running:
        for body in (
            b"[" + b"{}," * 10_000_000 + b"{}]",
            b"[" + b"[]," * 5_000_000 + b"[]]",
            sheet([{}] * 300_000),
        ):
            status, words = asked(body)
            assert status == 413 and "Remove some" in words
        # One emoji makes Python take four bytes for each character.
        endless = "😀" + "\x7f" * 15_000_000
        assert "far too long" in asked(sheet([], [{"name": endless}]))[1]
        assert "far too long" in asked(sheet([{"name": endless}]))[1]
        assert "too large" in asked(sheet([{"text": endless}]))[1]
        assert asked(b"{}", encoding="gzip")[0] == 400
        assert asked(("[" + "{}," * 100 + "{}]").encode("utf-16"), "utf-16")[0] == 400
        assert asked(sheet([{"text": "Mop, " * 20 + "\n"}]), charset="no-such")[0] == 200
        assert asked(sheet([{"text": "".join(f"Mop, [x{n}]\n" for n in range(6000))}])) == (200, "")
    assert "Traceback" not in running.output
