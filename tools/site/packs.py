"""The site's five large files, each compressed whole. The same sources give the same bytes."""

import gzip
import hashlib
import io
import lzma
import tarfile
import zipfile
from pathlib import Path

from mouthful.system import safe_writes
from tools.site import calamine, contents, pyodide
from tools.site.contents import Files

_AS_WRITTEN, _WITHOUT_DOCSTRINGS = "0", "2"  # levels of optimisation
_PYODIDES_OWN = ("pyodide/", "_pyodide/")  # which read their docstrings
_HASH_DIGITS = 12


def packs(runtime: Path, scratch: Path) -> Files:
    """`wasm`, `library` and `program` come before Home, and the others after it."""
    own, library = contents.own_files(), contents.standard_library(runtime)
    decks = contents.compiled_decks()
    for_home = contents.package_files(contents.HOME_PACKAGES)
    lazy = contents.package_files(contents.LAZY_PACKAGES) | calamine.files()
    for_gadget = contents.package_files(contents.GADGET_PACKAGES)
    prebuilt = contents.prebuilt(edition=fingerprint(own | decks))

    # Compiling on the spot would double the time to Home.
    for name, source in (own | library | for_home | lazy | for_gadget).items():
        if name.endswith(".py"):
            is_whole = name in own or name.startswith(_PYODIDES_OWN)
            safe_writes.write(
                scratch / (_AS_WRITTEN if is_whole else _WITHOUT_DOCSTRINGS) / name, source
            )
    pyodide.compile_all(runtime, scratch)
    bytecode = {
        path.relative_to(level).as_posix(): path.read_bytes()
        for level in scratch.iterdir()
        for path in level.rglob("*.pyc")
    }

    def compiled(files: Files) -> Files:
        names = (name + "c" if name.endswith(".py") else name for name in files)
        return {name: bytecode.get(name) or files[name] for name in names}

    def own_in(pack: str) -> Files:
        return {name: data for name, data in own.items() if contents.pack_of(name) == pack}

    records = contents.installed_record() | contents.bundled_deck_names()
    return {
        "wasm": gzip.compress((runtime / "pyodide.asm.wasm").read_bytes(), mtime=0),
        "library": gzip.compress(_stored_zip(compiled(library)), mtime=0),
        "program": _tar_xz(compiled(own_in("program") | for_home) | prebuilt),
        "lazy": _tar_xz(compiled(own_in("lazy") | lazy) | decks | records),
        "gadget": _tar_xz(compiled(own_in("gadget") | for_gadget) | contents.gadget_program()),
    }


def fingerprint(files: Files) -> str:
    digest = hashlib.sha256()
    for name, data in sorted(files.items()):
        digest.update(f"{name} {len(data)}\n".encode() + data)
    return digest.hexdigest()[:_HASH_DIGITS]


def _stored_zip(files: Files) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as zipped:
        for name, data in sorted(files.items()):
            zipped.writestr(zipfile.ZipInfo(name), data)
    return packed.getvalue()


def _tar_xz(files: Files) -> bytes:
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as tar:
        for name, data in sorted(files.items()):
            member = tarfile.TarInfo(name)
            member.size = len(data)
            tar.addfile(member, io.BytesIO(data))
    return lzma.compress(packed.getvalue())
