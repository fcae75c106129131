"""What players choose belongs to its game."""

from mouthful_core import paths, sealed
from tests.support.party import numbered, party, party_files
from tests.support.simulated import firmware, game_of, go_on, to_game, view_of

FIFTEEN_SECONDS = "go, go, go, go, next" + ", back" * 4
OTHER_LANGUAGE = "hold go, next, next, go, back"


def notices(gadget):
    return [tuple(view_of(gadget, beat).notes) for beat in range(2)]


def deck(gadget):
    return view_of(gadget).notes[0].split(": ")[-1]


def test_a_short_turn_stays_with_its_game_and_home_marks_it():
    gadget = party(FIFTEEN_SECONDS + ", powercut")
    assert notices(gadget)[0] == ("House rule", "Rounds: 4, turns: 15 s")
    assert notices(go_on(gadget, "next"))[0] == ("Deck: ultimate", "Rounds: 2, turns: 30 s")
    assert notices(go_on(gadget, to_game("original", after="ultimate"))) == [
        ("House rule", "Rounds: 4, turns: 15 s"),
        ("Deck: original", "Rounds: 4, turns: 15 s"),
    ]


def test_a_flashed_value_is_for_every_game_and_a_changed_one_wins():
    gadget = party(FIFTEEN_SECONDS)
    gadget.files.contents |= party_files({"turn_seconds": 45})
    assert notices(go_on(gadget, "powercut"))[0][1] == "Rounds: 4, turns: 45 s"
    assert notices(go_on(gadget, "next"))[0][1] == "Rounds: 2, turns: 45 s"


def test_a_deck_stays_with_its_game_in_every_language():
    decks = {"family-en": numbered("joke", 3), "family-ru": numbered("шутка", 3)}
    gadget = party("go, go, next, next, back, back, powercut", decks)
    assert deck(gadget) == deck(go_on(gadget, OTHER_LANGUAGE)) == "family"
    assert view_of(go_on(gadget, "A, go")).body.startswith("шутка")
    assert deck(party("go, go, next, next, back, back, next", decks)) == "family+ultimate"


def test_gestures_stay_with_their_game():
    gadget = party("go, go, go, next, back, back, back, powercut")
    assert firmware(gadget).storage.settings.line_up().gestures
    assert not game_of(go_on(gadget, "next, next, next, A")).options.gestures


def test_paper_is_for_every_language():
    gadget = party("go, go, next, back, back, " + OTHER_LANGUAGE)
    assert deck(gadget) == "Бумажные карточки"


def test_the_first_releases_choices_go_to_the_game_that_home_shows():
    gadget = party()
    chosen = {"rules": "ultimate", "language": "ru", "turn_seconds": 20, "cards": "free-en"}
    stored = {key: [value, None] for key, value in chosen.items()}
    gadget.files.contents[paths.CHOICES] = sealed.seal(stored)

    for _ in range(2):
        values = firmware(go_on(gadget, "powercut, wait 1")).storage.settings.values
        assert {key: values[key] for key in chosen} == chosen | {"cards": "free"}
    values = firmware(go_on(gadget, "next, next, powercut")).storage.settings.values
    assert (values["rules"], values["turn_seconds"], values["cards"]) == ("free", 0, "auto")


def test_version_2_keeps_its_style_its_decks_and_its_categories():
    gadget = party(language="ru")
    chosen = {"gestures": True, "cards free ru": "easy-ru", "cards free en": "original-en"}
    chosen |= {"categories ultimate": {"Зверинец": False}, "cards ultimate en": "free-en"}
    stored = {key: [value, None] for key, value in chosen.items()}
    gadget.files.contents[paths.CHOICES] = sealed.seal(stored, version=2)

    settings = firmware(go_on(gadget, "powercut, wait 1, powercut, next")).storage.settings
    assert notices(gadget)[0][0] == "Категории: 3 из 4"
    assert settings.categories("ultimate").ticks == {"Zoo Gossip": False}
    go_on(gadget, "next, next")
    assert (settings.values["cards"], settings.line_up().gestures) == ("easy", True)
