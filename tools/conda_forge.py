"""Installing a program from conda-forge into a folder, with no conda and no root."""

import asyncio
import tempfile
from pathlib import Path

import rattler

_CHANNEL = "conda-forge"


def install(package: str, home: Path, timeout_s: float) -> str:
    """Unless `home` exists already. Returns why that failed, or nothing."""
    try:
        asyncio.run(asyncio.wait_for(_install(package, home), timeout_s))
    except TimeoutError:
        return "it took too long"
    # rattler's many errors have no base class of their own.
    except Exception as error:
        return str(error).strip().partition("\n")[0].rstrip(".") or repr(error)
    return ""


async def _install(package: str, home: Path) -> None:
    if home.exists():
        return
    found = rattler.VirtualPackage.detect()
    packages = await rattler.solve([_CHANNEL], [package], virtual_packages=found)
    # Test workers may race here, so each installs aside and the first to rename wins.
    with tempfile.TemporaryDirectory(dir=home.parent) as scratch:
        fresh = Path(scratch) / "prefix"
        await rattler.install(packages, fresh, show_progress=False)
        try:
            fresh.rename(home)
        except OSError:
            if not home.exists():
                raise
