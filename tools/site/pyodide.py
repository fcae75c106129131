"""The pinned Pyodide, and having it compile Python to its own bytecode."""

from pathlib import Path

from mouthful.system.errors import ProblemError
from tools import npm

# It turns wasm-gc off on iPhones and iPads, where that crashed iOS 18.3. 314.0.8 no longer does.
VERSION = "314.0.7"
PACKAGE = npm.Package(
    "pyodide", VERSION, "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0"
)
_COMPILER = Path(__file__).with_name("compile.mjs")


def compile_all(pyodide: Path, sources: Path) -> None:
    """Puts a .pyc beside each .py. Bytecode differs between Pythons, so only this one will do."""
    done = npm.run("node", _COMPILER, pyodide, sources, folder=sources)
    if done.returncode:
        raise ProblemError(f"Pyodide could not compile the site.\n{done.stdout}", "")
