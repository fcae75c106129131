import json
import shutil
from pathlib import Path

import pytest

from mouthful.system import safe_writes
from mouthful.system.errors import ProblemError
from tests.support.download_server import serving
from tools import npm
from tools.needs import UnmetNeedError
from tools.site import contents, pyodide
from tools.site.build import gzipped_mb


def test_the_site_is_small_and_has_no_file_that_a_host_might_hide(site):
    assert 5 < gzipped_mb(site) <= 8
    assert not [path for path in site.rglob("*") if path.name.startswith((".", "_"))]


def test_its_pyodide_makes_an_exception_of_iphones(site):
    assert any(b"iPad|iPhone" in path.read_bytes() for path in site.glob("page-*/pyodide*.js"))


def test_every_package_in_it_comes_with_its_licence(site):
    [path] = site.glob("*/licences.txt")
    parts = path.read_text("utf-8-sig").split("-" * 72)
    packages = {part.split()[0] for part in parts if "copyright" in part.lower()}
    ours = (*contents.HOME_PACKAGES, *contents.LAZY_PACKAGES, *contents.GADGET_PACKAGES)
    assert packages >= {"Mouthful", "Pyodide", *ours}


@pytest.fixture
def registry(monkeypatch, tmp_path):
    with serving(None) as server:
        monkeypatch.setattr(npm, "_DOWNLOADS", tmp_path / "downloads")
        monkeypatch.setenv("npm_config_registry", server.url)
        monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
        yield server


def test_a_registry_without_pyodide_is_an_unmet_need(registry, tmp_path):
    with pytest.raises(UnmetNeedError, match=r"npm cannot get pyodide.*404.*Check the network"):
        pyodide.PACKAGE.unpack(tmp_path)


def test_another_file_than_the_pinned_one_is_refused_and_not_kept(registry, tmp_path):
    about = {"name": "pyodide", "version": pyodide.VERSION}
    safe_writes.write(tmp_path / "package/package.json", json.dumps(about).encode())
    other = Path(shutil.make_archive("other", "gztar", tmp_path, "package"))
    with serving(other.read_bytes()) as files:
        release = about | {"dist": {"tarball": f"{files.url}/pyodide.tgz"}}
        listing = {"name": "pyodide", "versions": {pyodide.VERSION: release}}
        registry.body = json.dumps(listing).encode()
        with pytest.raises(ProblemError, match="SHA-256 differs"):
            pyodide.PACKAGE.unpack(tmp_path)
    assert not npm._DOWNLOADS.exists()
