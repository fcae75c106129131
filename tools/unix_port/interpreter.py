"""Real MicroPython for the tests: the unix port, from PATH or else from conda-forge."""

import asyncio
import functools
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import rattler

from tools.needs import UnmetNeedError, require_unix

_HOME = Path(sys.prefix) / "micropython"
_CHANNEL = "conda-forge"
_PACKAGE = "micropython=1.29"
_NEEDS = "import framebuf, hashlib, select, vfs; vfs.VfsLfs2"
_INSTALL_TIMEOUT_S = 60


def micropython() -> Path:
    """The interpreter's path. Installing it takes seconds, once."""
    require_unix("unix port of MicroPython")
    found = _found_or_failure()
    if isinstance(found, Path):
        return found
    raise UnmetNeedError(
        f"MicroPython's unix port is not on PATH, and did not come from conda-forge: {found}.",
        "Check the network, or put a `micropython` that has framebuf and littlefs on PATH.",
    )


@functools.cache
def _found_or_failure() -> Path | str:
    """A failure is returned so that it is cached too: dozens of tests ask."""
    on_path = shutil.which("micropython")
    if on_path and subprocess.run([on_path, "-c", _NEEDS], capture_output=True).returncode == 0:
        return Path(on_path)
    try:
        asyncio.run(asyncio.wait_for(_install(), _INSTALL_TIMEOUT_S))
    except TimeoutError:
        return "it took too long"
    # rattler's many errors have no base class of their own.
    except Exception as error:
        return str(error).strip().partition("\n")[0].rstrip(".")
    return _HOME / "bin" / "micropython"


async def _install() -> None:
    if _HOME.exists():
        return
    found = rattler.VirtualPackage.detect()
    packages = await rattler.solve([_CHANNEL], [_PACKAGE], virtual_packages=found)
    # Test workers may race here, so each installs aside and the first to rename wins.
    with tempfile.TemporaryDirectory(dir=_HOME.parent) as scratch:
        fresh = Path(scratch) / "prefix"
        await rattler.install(packages, fresh, show_progress=False)
        try:
            fresh.rename(_HOME)
        except OSError:
            if not _HOME.exists():
                raise
