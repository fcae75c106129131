import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """The host's data folder. No test sees the developer's own history or mouthful.toml."""
    folder = tmp_path / "home"
    monkeypatch.setenv("MOUTHFUL_HOME", str(folder))
    monkeypatch.chdir(tmp_path)
    return folder
