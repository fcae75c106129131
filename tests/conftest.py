from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.configuration import set_hypothesis_home_dir

from mouthful.image import boards
from tools.emulated_chip.stock_image import stock_image

pytest_plugins = ["pytester", "tests.support.browser", "tests.support.needs"]

# Seeded, and with nothing that depends on how busy the computer is.
settings.register_profile(
    "quick",
    max_examples=20,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile("full", settings.get_profile("quick"), max_examples=100)
settings.load_profile("quick")
set_hypothesis_home_dir(Path(__file__).parent.parent / ".hypothesis_cache")


_SLOW_FOLDERS = [Path(__file__).with_name(name) for name in ("case", "site")]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser_path" in item.fixturenames or item.path.parent in _SLOW_FOLDERS:
            item.add_marker("slow")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """The host's data folder. No test sees the developer's own history or mouthful.toml."""
    folder = tmp_path / "home"
    monkeypatch.setenv("MOUTHFUL_HOME", str(folder))
    monkeypatch.chdir(tmp_path)
    return folder


@pytest.fixture(scope="session")
def pico_image(once_a_run):
    return once_a_run("pico_image", lambda: stock_image(boards.RPI_PICO))
