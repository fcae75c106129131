"""The table of games is all that the rules know of one."""

import pytest

from mouthful_core import cards, deckfile, events, options, rulebooks
from mouthful_core.deck_choice import DeckChooser
from mouthful_core.referee import Referee
from mouthful_core.rulebooks import ALL_READ, ALONE, BONUS, DRAW, NO_CARD, Rulebook


@pytest.fixture
def solo(monkeypatch):
    """Timed like Original, but each alone, with no passing and no play-off."""
    row = Rulebook("solo", (2, 4), ALONE, 20, ALL_READ, NO_CARD, (BONUS,), DRAW)
    monkeypatch.setitem(rulebooks.BY_NAME, "solo", row)
    monkeypatch.setattr(options, "RULES", (*options.RULES, "solo"))
    return options.Options("solo", 3, options.side_count("solo", 3, buttons=5))


def test_a_new_row_sets_the_line_up(solo):
    assert (solo.sides, solo.turn_seconds, solo.rounds, solo.has_faceoffs) == (3, 20, 1, False)


def test_a_new_row_sets_the_rules(solo):
    referee = Referee(solo)
    bonus = cards.face_of(cards.pack(cards.BONUS, 2, "", ("Mop",)))
    for side in range(3):
        assert referee.play(events.START, 0, 20_000) and referee.play(events.DEAL, bonus, 0)
        assert not referee.allows(events.PASS)
        assert side == 0 or referee.play(events.GUESS, side, 9000)
        assert referee.play(events.BUZZER, 0, 0) and referee.play(events.TIME_UP, 0, 0)
    assert (referee.game.scores, referee.game.winners) == ((0, 2, 2), (1, 2))


@pytest.mark.parametrize(
    ("rules", "language", "dealt"),
    [
        ("free", "ru", "free-ru"),
        ("solo", "ru", "original-ru"),
        ("free", "xx", "free-en"),
        ("solo", "xx", "original-en"),
    ],
)
def test_a_game_or_language_with_no_deck_borrows_the_nearest(solo, rules, language, dealt):
    names = ["original-en", "free-en", "original-ru", "free-ru"]
    decks = [deckfile.DeckInfo(name, name, 9, 9, False, *name.split("-")) for name in names]
    chooser = DeckChooser(decks, options.Options(rules, 4, 2), {}, [language])
    assert [deck.name for deck in chooser.decks_for(language, "", "auto")] == [dealt]
