import pytest

from mouthful.build import boards
from tools.emulated_chip.stock_image import stock_image

pytest_plugins = ["pytester", "tests.support.browser", "tests.support.needs"]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """The host's data folder. No test sees the developer's own history or mouthful.toml."""
    folder = tmp_path / "home"
    monkeypatch.setenv("MOUTHFUL_HOME", str(folder))
    monkeypatch.chdir(tmp_path)
    return folder


@pytest.fixture(scope="session")
def pico_image(once_a_run):
    return once_a_run("pico_image", lambda: stock_image(boards.PICO))
