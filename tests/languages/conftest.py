import shutil

import pytest

from mouthful import languages
from mouthful.image.gadget_words import compile_words


def forget_languages():
    for cached in (languages.load, languages.sources, compile_words):
        cached.cache_clear()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Takes the place of the languages' own folder, so that a test can drop a file in."""
    copy = tmp_path / "languages"
    shutil.copytree(languages.FOLDER, copy)
    monkeypatch.setattr(languages, "FOLDER", copy)
    forget_languages()
    yield copy
    forget_languages()
