"""Getting a pinned package with npm, and running Node.js."""

import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from typing import NamedTuple

from mouthful.system import safe_writes
from mouthful.system.errors import ProblemError
from tools import conda_forge
from tools.needs import UnmetNeedError

_DOWNLOADS = Path(sys.prefix)
_NODE_HOME = Path(sys.prefix) / "node"
_NODE_PACKAGE = "nodejs>=22"
_OLDEST_NODE = 20
_TIMEOUT_S = 300


class Package(NamedTuple):
    name: str
    version: str
    sha256: str

    def unpack(self, folder: Path) -> Path:
        """Returns the folder in it that has the package's files."""
        kept = _DOWNLOADS / f"{self.name}-{self.version}.tgz"
        if not is_pinned(kept, self.sha256):
            self._download(kept)
        with tarfile.open(kept) as package:
            for member in package:
                if file := package.extractfile(member):
                    safe_writes.write(folder / member.name, file.read())
        return folder / "package"

    def _download(self, kept: Path) -> None:
        wanted = f"{self.name}@{self.version}"
        with tempfile.TemporaryDirectory() as scratch:
            done = run("npm", "pack", "--loglevel=error", wanted, folder=Path(scratch))
            packed = Path(scratch, kept.name)
            if done.returncode:
                cause = done.stdout.strip().partition("\n")[0]
                raise UnmetNeedError(
                    f"npm cannot get {wanted}: {cause}.", "Check the network, and try again."
                )
            if not is_pinned(packed, self.sha256):
                raise ProblemError(
                    f"What npm gave is not the pinned {wanted}: its SHA-256 differs.",
                    "Check which registry npm is set to use.",
                )
            safe_writes.write(kept, packed.read_bytes())


def is_pinned(path: Path, sha256: str) -> bool:
    return path.exists() and hashlib.sha256(path.read_bytes()).hexdigest() == sha256


def run(program: str, *arguments: str | Path, folder: Path) -> subprocess.CompletedProcess[str]:
    path = _path_with_node()
    return subprocess.run(
        [shutil.which(program, path=path) or program, *arguments],
        cwd=folder,
        env=os.environ | {"PATH": path},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )


def _path_with_node() -> str:
    path, node = os.environ.get("PATH", ""), shutil.which("node")
    if node and shutil.which("npm"):
        version = subprocess.check_output([node, "--version"], text=True)
        if int(version.lstrip("v").partition(".")[0]) >= _OLDEST_NODE:
            return path
    if failure := conda_forge.install(_NODE_PACKAGE, _NODE_HOME, _TIMEOUT_S):
        raise UnmetNeedError(
            f"Node.js is not on PATH, and did not come from conda-forge: {failure}.",
            f"Check the network, or install Node.js {_OLDEST_NODE} or later, with npm.",
        )
    # On Windows its programs are at the top.
    return os.pathsep.join([str(_NODE_HOME / "bin"), str(_NODE_HOME), path])
