import pytest

from mouthful.build import boards
from tools.emulated_chip.stock_image import stock_image
from tools.needs import UnmetNeedError


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """The host's data folder. No test sees the developer's own history or mouthful.toml."""
    folder = tmp_path / "home"
    monkeypatch.setenv("MOUTHFUL_HOME", str(folder))
    monkeypatch.chdir(tmp_path)
    return folder


@pytest.fixture(scope="session")
def pico_image():
    try:
        return stock_image(boards.PICO)
    except UnmetNeedError as need:
        pytest.skip(str(need))
