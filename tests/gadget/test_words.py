"""The gadget's share of a language, from the host's compiler to the firmware's reader."""

import pytest

from mouthful import languages
from mouthful.image import gadget_words, payload
from mouthful.languages.po_file import fields
from mouthful.simulator.flash import SimulatedFlash
from mouthful_core import paths
from mouthful_gadget.screen.words import Words
from tests.support.simulated import firmware, game_of, go_on, play, view_of


def words_in(code):
    settings = {"language": code}
    return Words(SimulatedFlash(payload.interface_files(settings)), settings, pytest.fail)


@pytest.mark.parametrize("code", languages.codes())
def test_the_gadget_says_what_the_host_would(code):
    words, language = words_in(code), languages.load(code)
    for key in gadget_words.keys():  # noqa: SIM118
        for count in (0, 1, 2, 5, 11, 21, 101, 312):
            pattern = language.pattern(key, count)
            filled = dict.fromkeys(fields(pattern), count) | {"count": count}
            assert words.say(key, **filled) == pattern.format(**filled)


def test_a_kept_language_that_this_computer_lacks_is_named():
    notes = []
    files = payload.assemble({"language": "xx"}, [], warn=notes.append)
    assert files[paths.WORDS + "xx"] == files[paths.WORDS + "en"]
    assert len(notes) == 1 and '"xx" will show as English' in notes[0]


def test_a_users_braces_stay_text():
    assert words_in("en").say("home.deck", name="{name}") == "Deck: {name}"


@pytest.mark.parametrize("harm", [lambda data: data[:-9], lambda data: data.replace(b"a", b"b")])
def test_damaged_words_give_way_to_english_and_are_named(harm):
    gadget = play("", {"language": "ru"})
    gadget.files.contents[paths.WORDS + "ru"] = harm(gadget.files.contents[paths.WORDS + "ru"])
    assert view_of(go_on(gadget, "powercut")).body == "Original"
    assert firmware(gadget).storage.documents.damaged == [paths.WORDS + "ru"]


def test_with_no_words_at_all_a_game_can_still_be_played():
    gadget = play()
    del gadget.files.contents[paths.WORDS + "en"]
    assert game_of(go_on(gadget, "powercut, A, go, A")).scores == (1, 0)
