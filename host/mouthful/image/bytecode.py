"""The gadget's code, compiled to bytecode so that the chip need not parse it."""

import functools
import importlib.util
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from mouthful.image import packs
from mouthful.system import folders
from mouthful.system.errors import ProblemError
from mouthful_core import paths

MPY_VERSION = 6

Program = Callable[[], dict[str, bytes]]  # `program_files`, or what it gave when a site was built

_PACKAGES = ("mouthful_core", "mouthful_gadget", "mouthful_rp2")
_LIBRARIES = ("neopixel", "adafruit_pixelbuf")
# These are imported by their bare names: the shims by Adafruit's code, the importer by main.py.
_TOP_LEVEL = ("mouthful_rp2/shims/", "mouthful_rp2/importer.py")
# These lose their line numbers, which would take 2 kB of heap. A traceback still names their
# functions, and the core gives the same on a computer, line numbers and all.
_WITHOUT_LINES = ("mouthful_core/", *(f"{library}.py" for library in _LIBRARIES))
_IMPORTER = "importer.mpy"
_REINSTALL = "Install Mouthful again, into a fresh virtual environment."


@functools.cache
def program_files() -> dict[str, bytes]:
    """Contents by path on the gadget. Every caller gets the same table, so none may change it."""
    with ThreadPoolExecutor() as pool:
        jobs = {name: pool.submit(_compile, name, path) for name, path in _sources().items()}
    main = folders.bundled("firmware/main.py").read_text(encoding="utf-8")
    modules = {name.removesuffix(".py") + ".mpy": job.result() for name, job in jobs.items()}
    # main.py imports the importer before any pack can be read.
    files = {_IMPORTER: modules.pop(_IMPORTER)} | packs.files(modules)
    return {paths.MAIN: main.encode()} | {
        f"{paths.PROGRAM}/{name}": data for name, data in files.items()
    }


def _sources() -> dict[str, Path]:
    sources = {f"{library}.py": _locate(library) for library in _LIBRARIES}
    for package in _PACKAGES:
        folder = _locate(package).parent
        for path in sorted(folder.rglob("*.py")):
            name = path.relative_to(folder.parent).as_posix()
            sources[path.name if name.startswith(_TOP_LEVEL) else name] = path
    return sources


def _locate(module: str) -> Path:
    # Importing neopixel here would make Blinka look for hardware.
    spec = importlib.util.find_spec(module)
    if spec is None or spec.origin is None:
        raise ProblemError(f"The module {module} is not installed.", _REINSTALL)
    return Path(spec.origin)


def _compile(name: str, source: Path) -> bytes:
    import mpy_cross  # The static site lacks it, and comes with the program compiled.

    with tempfile.TemporaryDirectory() as scratch:
        # On Windows, mpy-cross cannot open a path with letters outside the system's code page.
        shutil.copyfile(source, Path(scratch, "module.py"))
        # With the name given, the bytecode does not depend on where the source is installed.
        # The last part of a module's name takes little flash, and is in the heap anyway.
        module = name.removesuffix(".py").removesuffix("/__init__").rpartition("/")[2]
        level = "-O3" if name.startswith(_WITHOUT_LINES) else "-O0"
        arguments = (level, "-s", module, "-o", "module.mpy", "module.py")
        compiler = mpy_cross.run(
            *arguments, cwd=scratch, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
        complaint = compiler.communicate()[0].decode(errors="replace")
        if compiler.returncode:
            raise ProblemError(
                f"mpy-cross cannot compile {source}: {' '.join(complaint.split())}.",
                f"If you changed that file, mend it. Otherwise: {_REINSTALL}",
            )
        return Path(scratch, "module.mpy").read_bytes()
