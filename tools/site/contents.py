"""The Python that goes into the site, and the pack that each file travels in."""

import pickle
import zipfile
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

import mouthful
import mouthful_core
import mouthful_gadget
from mouthful import languages
from mouthful.decks.bundled import compile_bundled
from mouthful.image import bytecode, payload
from mouthful.image.boards import RELEASE_TAG
from mouthful.simulator.legend import all_pictures
from mouthful.system import folders
from mouthful.web.browser.prebuilt import DECKS_FILE, PREBUILT_FILE, PROGRAM_FILE, Prebuilt
from tools.site.pyodide import VERSION

Files = dict[str, bytes]

HOME_PACKAGES = ("adafruit-circuitpython-pixelbuf", "polib")
LAZY_PACKAGES = (
    *("chardet", "click", "jinja2", "markdown-it-py", "markupsafe", "mdurl", "PyYAML", "tomli_w"),
)
GADGET_PACKAGES = ("mpremote", "pyserial")

# Each is the start of a path.
_NOT_IN_A_TAB = (
    *("mouthful/cli/", "mouthful/bundled/"),
    *("mouthful/web/server/", "mouthful/web/page/static/", "mouthful/web/page/templates/"),
    *("mouthful/web/browser/static/", "mouthful/web/browser/templates/"),
)
_LAZY = (
    *("mouthful/decks/", "mouthful/image/settings/", "mouthful/device/"),
    *("mouthful/history/store/", "mouthful/history/views/", "mouthful/web/page/party/"),
    "mouthful/image/deal_table.py",
)
_FOR_A_REAL_GADGET = (
    *("mouthful/flash/", "mouthful/device/doctor/", "mouthful/web/browser/real_gadget.py"),
    *("mouthful/web/browser/page_dialogue.py", "mouthful/web/browser/protocol_webserial.py"),
)
# Their commands, and their ports for other systems.
_UNUSED_OF_PACKAGES = (
    *("mpremote/commands", "mpremote/main", "mpremote/mip", "mpremote/repl", "mpremote/romfs"),
    *("serial/urlhandler/", "serial/threaded/", "serial/rfc2217", "serial/tools/miniterm"),
    *("serial/serialwin32", "serial/win32", "serial/serialcli", "serial/serialjava"),
)
# Tools, servers and the like, which would take a megabyte.
_UNUSED_LIBRARY = tuple(
    """
    _pydatetime _pyio _pyrepl/ argparse bdb cProfile cmd compileall concurrent/interpreters/
    configparser doctest email/mime/ filecmp fileinput ftplib getopt http/ imaplib
    logging/config logging/handlers mailbox modulefinder multiprocessing/ netrc optparse pdb
    pickletools plistlib poplib profile pstats pyclbr pydoc rlcompleter sched shelve smtplib
    socketserver symtable tabnanny timeit trace. tracemalloc unittest/ urllib/request
    urllib/robotparser wave wsgiref/ xml/dom/ xml/sax/ xmlrpc/ zipapp zoneinfo/
    """.split()  # noqa: SIM905
)
_PORTABLE_ENDINGS = (".py", ".bin")  # the packages run without their compiled parts
_ROOT = Path(__file__).parents[2]
_PYODIDE_NOTICE = f"""
Pyodide {VERSION}, by the Pyodide contributors and Mozilla, under the Mozilla Public License 2.0.
Its source and licence are at https://github.com/pyodide/pyodide, which also names the libraries
that are built into it.

It holds Python, copyright (c) 2001 Python Software Foundation, all rights reserved, under the
licence at https://docs.python.org/3/license.html. Here its standard library is compiled to
bytecode, and some modules are left out.
"""
_MICROPYTHON_NOTICE = f"""
MicroPython, copyright (c) Damien P. George and others, is in any UF2 file that this site offers.
It is under the MIT licence, which is given in full for mpremote. The terms of the libraries that
are built into it are at https://github.com/micropython/micropython/blob/{RELEASE_TAG}/LICENSE.
"""
# pyserial's wheel has no file for its licence.
_PYSERIAL_NOTICE = """
pyserial {version}, copyright (c) 2001-2020 Chris Liechti, under the three-clause BSD licence, whose
conditions and disclaimer are given in full for click. Its source is at
https://github.com/pyserial/pyserial.
"""


def standard_library(pyodide: Path) -> Files:
    with zipfile.ZipFile(pyodide / "python_stdlib.zip") as library:
        names = (name for name in library.namelist() if name.endswith(".py"))
        return {name: library.read(name) for name in names if not name.startswith(_UNUSED_LIBRARY)}


def own_files() -> Files:
    files = {}
    for package in (mouthful_core, mouthful_gadget, mouthful):
        folder = Path(package.__path__[0])
        for path in folder.rglob("[!.]*.*"):
            name = path.relative_to(folder.parent).as_posix()
            if path.suffix != ".pyc" and not name.startswith(_NOT_IN_A_TAB):
                files[name] = path.read_bytes()
    return files


def pack_of(name: str) -> str:
    """Which pack one of our own files travels in."""
    if name.startswith(_FOR_A_REAL_GADGET):
        return "gadget"
    return "lazy" if name.startswith(_LAZY) else "program"


def package_files(packages: Iterable[str]) -> Files:
    """As they are installed here, so in the versions that the tests ran with."""
    return {
        file.as_posix(): file.read_binary()
        for package in packages
        for file in metadata.files(package) or ()
        if file.suffix in _PORTABLE_ENDINGS and ".." not in file.parts
        if not file.as_posix().startswith(_UNUSED_OF_PACKAGES)
    }


def installed_record() -> Files:
    """As much of one as `importlib.metadata` needs to tell our version."""
    version = metadata.version("mouthful")
    record = f"Metadata-Version: 2.1\nName: mouthful\nVersion: {version}\n"
    return {f"mouthful-{version}.dist-info/METADATA": record.encode()}


def prebuilt(edition: str) -> Files:
    first_files = {code: payload.data_files({"language": code}) for code in languages.codes()}
    return {PREBUILT_FILE: pickle.dumps(Prebuilt(edition, first_files, all_pictures()))}


def compiled_decks() -> Files:
    return {DECKS_FILE: pickle.dumps({code: compile_bundled([code]) for code in languages.codes()})}


def gadget_program() -> Files:
    return {PROGRAM_FILE: pickle.dumps(bytecode.program_files())}


def bundled_deck_names() -> Files:
    """Empty files. That a deck replaces a bundled one is told by its name alone."""
    decks = folders.bundled("decks").glob("*.csv")
    return {f"mouthful/bundled/decks/{path.name}": b"" for path in decks}


def licences() -> bytes:
    own = (_ROOT / "LICENSE").read_text("utf-8")
    parts = [f"Mouthful\n\n{own}", _PYODIDE_NOTICE, _MICROPYTHON_NOTICE]
    parts.append(_PYSERIAL_NOTICE.format(version=metadata.version("pyserial")))
    with_files = ("adafruit-circuitpython-neopixel", "mpremote", "python-calamine")
    for package in sorted((*HOME_PACKAGES, *LAZY_PACKAGES, *with_files), key=str.lower):
        files = (file for file in metadata.files(package) or () if file.name.startswith("LICEN"))
        texts = (file.read_text("utf-8") for file in files)
        parts.append("\n\n".join([f"{package} {metadata.version(package)}", *texts]))
    return f"\n\n{'-' * 72}\n\n".join(part.strip() for part in parts).encode("utf-8-sig")
