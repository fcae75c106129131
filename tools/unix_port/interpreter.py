"""Real MicroPython for the tests: the unix port, from PATH or else from conda-forge."""

import asyncio
import functools
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

_HOME = Path(sys.prefix) / "micropython"
_NEEDS = "import framebuf, hashlib, select, vfs; vfs.VfsLfs2"


@functools.cache
def micropython():
    """The interpreter's path. Installing it takes seconds, once."""
    on_path = shutil.which("micropython")
    if on_path and subprocess.run([on_path, "-c", _NEEDS], capture_output=True).returncode == 0:
        return Path(on_path)
    if not _HOME.exists():
        # Test workers may race here, so each installs aside and the first to rename wins.
        with tempfile.TemporaryDirectory(dir=_HOME.parent) as scratch:
            fresh = Path(scratch) / "prefix"
            asyncio.run(_install(fresh))
            try:
                fresh.rename(_HOME)
            except OSError:
                if not _HOME.exists():
                    raise
    return _HOME / "bin" / "micropython"


async def _install(prefix):
    import rattler

    found = rattler.VirtualPackage.detect()
    packages = await rattler.solve(["conda-forge"], ["micropython=1.29"], virtual_packages=found)
    await rattler.install(packages, prefix, show_progress=False)
