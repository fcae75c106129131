"""Laying the site out. All but three small files have addresses that change with their contents."""

import gzip
import json
import shutil
import tempfile
from pathlib import Path

from mouthful import languages
from mouthful.languages.templates import templates_in
from mouthful.system import safe_writes
from mouthful.web import browser
from mouthful.web.page.assets import STATIC, TEMPLATES
from mouthful.web.page.words import page_words
from mouthful.web.server import access_control
from tools.site import contents, icons, pyodide
from tools.site.contents import Files
from tools.site.packs import fingerprint, packs

_BROWSER = Path(browser.__path__[0])
_FOR_A_SERVER = ("feed.js", "scoreboard.js", "scoreboard.css")
_ICON_SIDES = (192, 512)


def build(folder: Path) -> None:
    """Whatever `folder` held is replaced."""
    with tempfile.TemporaryDirectory() as scratch:
        runtime = pyodide.unpack(Path(scratch))
        files = laid_out(_assets(runtime), packs(runtime, Path(scratch, "sources")))
    shutil.rmtree(folder, ignore_errors=True)
    for name, data in files.items():
        safe_writes.write(folder / name, data)


def gzipped_mb(folder: Path) -> float:
    files = (path for path in folder.rglob("*") if path.is_file())
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) / 1e6


def laid_out(assets: Files, packed: Files) -> Files:
    """A pack has its own address, so that an update does not fetch Pyodide again."""
    folder = f"page-{fingerprint(assets)}/"
    files = {folder + name: data for name, data in assets.items()}
    listed = {}
    for name, data in packed.items():
        # Not .gz, which some hosts would have the browser unpack.
        path = f"packs/{name}-{fingerprint({name: data})}.bin"
        files[path], listed[name] = data, {"url": f"../{path}", "bytes": len(data)}

    english = languages.load(languages.ENGLISH)
    templates = templates_in([_BROWSER / "templates", TEMPLATES], english)
    splash_words = {
        code: page_words(languages.load(code), "curtain.") for code in languages.codes()
    }
    index = templates.get_template("index.html").render(
        assets=folder,
        policy=access_control.POLICY.replace(
            "script-src 'self'", "script-src 'self' 'wasm-unsafe-eval'"
        ),
        words=page_words(english),
        site={"packs": listed, "splash_words": list(splash_words.items())},
    )
    top = {"index.html": index.encode(), "manifest.json": _manifest(folder)}
    worker = templates.get_template("service-worker.js").render(
        assets=sorted(files), edition=fingerprint(top)
    )
    return files | top | {"service-worker.js": worker.encode()}


def _assets(runtime: Path) -> Files:
    """The tab's transport.js takes the place of the server's."""
    paths = (*STATIC.glob("[!.]*"), *(_BROWSER / "static").glob("[!.]*"))
    about = json.loads((runtime / "pyodide-lock.json").read_bytes())["info"]
    return {
        **{path.name: path.read_bytes() for path in paths if path.name not in _FOR_A_SERVER},
        **{f"icon-{side}.png": icons.icon_png(side) for side in _ICON_SIDES},
        # Not every host knows that .mjs is a script.
        "pyodide.js": (runtime / "pyodide.mjs").read_bytes(),
        "pyodide.asm.js": (runtime / "pyodide.asm.mjs").read_bytes(),
        "pyodide-lock.js": f"export default {json.dumps({'info': about, 'packages': {}})}".encode(),
        "licences.txt": contents.licences(),
    }


def _manifest(folder: str) -> bytes:
    manifest = {
        "name": "Mouthful",
        "start_url": "./",
        "display": "standalone",
        "background_color": icons.NIGHT,
        "theme_color": icons.NIGHT,
        "icons": [
            {
                "src": f"{folder}icon-{side}.png",
                "sizes": f"{side}x{side}",
                "type": "image/png",
                "purpose": "any maskable",
            }
            for side in _ICON_SIDES
        ],
    }
    return json.dumps(manifest, indent=1).encode()
