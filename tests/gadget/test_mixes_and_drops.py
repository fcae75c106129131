"""The right cards for each Reader: mixes, categories and dropped cards."""

import re

import pytest

from mouthful.decks.compiler import compile_deck
from mouthful.decks.model import Card, Deck
from mouthful.image import payload
from mouthful.simulator.gadget import SimulatedGadget
from mouthful_core import paths, sealed
from mouthful_gadget.storage.dropped_cards import MOST_TEXTS
from tests.support.party import guests, numbered, party, party_files
from tests.support.simulated import firmware, game_of, go_on, results, to_game, view_of

LONG_TURNS = {"rules": "free", "turn_seconds": 600}
MINE = LONG_TURNS | {"cards": "mine"}
END = "hold go" + ", next" * 4 + ", go, go"
DROP = "hold go" + ", next" * 5 + ", go"
CATEGORIES = "go" + ", go" * 5
THREE = {"mine": numbered("mop", 3)}
SORTED = {"mine": "category,text\nZoo,panda\nZoo,puma\nFarm,pig\nSea,prawn\n,plain\n"}
TASKS = {"mine": "kind,text,text2\nred,mop a,mop b\nred,mop c,mop d\n"}


def in_hand(gadget):
    return firmware(gadget).director.match.words(game_of(gadget).card.place)[1]


def next_cards(gadget, count, step="A"):
    return [in_hand(go_on(gadget, step)) for _ in range(count)]


def test_a_mix_repeats_nothing_across_games_and_power_cuts_and_then_says_so():
    decks = {"jokes": numbered("joke", 5), "free-en": numbered("word", 25)}
    gadget = party("A, go", decks, cards="mix", **LONG_TURNS)
    dealt = [in_hand(gadget)]
    for step in ("A", "A", "powercut, go, A", "next", f"{END}, A, go") * 6:
        assert "Reshuffled" not in view_of(gadget).title
        dealt.append(in_hand(go_on(gadget, step)))

    assert len(set(dealt[:30])) == 30
    assert all("joke" in " ".join(dealt[at : at + 3]) for at in range(9))
    assert view_of(gadget).title == "A: Reshuffled"
    go_on(gadget, "wait 601")
    assert "All seen: shuffled again" in [view_of(gadget, beat).notes[1] for beat in range(3)]


def test_two_copies_of_a_deck_are_dealt_as_one():
    decks = dict.fromkeys(("jokes", "copy"), numbered("joke", 9))
    gadget = party("A, go", decks, cards=list(decks), **LONG_TURNS)
    assert len({in_hand(gadget), *next_cards(gadget, 8)}) == 9


def test_each_reader_is_dealt_their_own_cards():
    decks = {"jokes-ru": numbered("шутка", 9), "jokes-en": numbered("joke", 9)}
    decks |= {"easy-en": numbered("easy", 9)}
    listed = [{"name": "Galina", "language": "ru"}, {"name": "Mia", "cards": "easy"}]
    gadget = party("A", decks, guests=listed + guests("Tom"), cards="jokes", turn_seconds=5)
    words = []
    for _ in range(3):
        go_on(gadget, "go, A, A, back, back")  # two cards go back on top, and stay that Reader's
        words.append({card.split()[0] for card in next_cards(gadget, 2, "powercut, go, A")})
        go_on(gadget, "A, A, back, wait 6")
    assert words == [{"шутка"}, {"easy"}, {"joke"}]


def test_looking_ahead_changes_nothing_that_is_dealt():
    plain, watched = (party("A, go", cards="mix", decks=THREE, **LONG_TURNS) for _ in range(2))
    for step in ("A", "next", "back", "A", "A", "back", "back", "powercut, go", "A", "A"):
        coming = firmware(watched).director.coming_view()
        assert in_hand(go_on(watched, step)) == in_hand(go_on(plain, step))
        if step == "A":
            shown = view_of(watched)
            assert (coming.body, coming.hints) == (shown.body, shown.hints)


def test_a_game_and_a_dropped_card_outlast_an_update_that_changes_the_bundled_deck(tmp_path):
    def flash(*words):
        deck = Deck("free-en", [Card(0, (word,), 1) for word in words], rules="free", language="en")
        files = payload.assemble(LONG_TURNS, [], bundled=lambda _: [compile_deck(deck)])
        return SimulatedGadget(files, folder=tmp_path / "flash")

    old = {"mop", "pump", "bump"}
    gadget = go_on(flash(*old), "A, go")
    dropped = in_hand(gadget)
    held = in_hand(go_on(gadget, "go, hold next, go, A"))

    gadget = flash(*old, "wombat", "puffin")
    assert (game_of(gadget).scores, in_hand(gadget)) == ((1, 0), held)
    assert set(next_cards(go_on(gadget, "go"), 8)) == old - {dropped} | {"wombat", "puffin"}


TWO_LANGUAGES = [{"name": "Galina", "language": "ru"}, *guests("Mia", "Tom", "Lev")]


def test_each_choice_in_set_up_has_its_own_name_and_gives_each_reader_their_language():
    decks = {"jokes-ru": numbered("шутка", 3), "jokes-en": numbered("joke", 3)} | THREE
    gadget = party("", decks, guests=TWO_LANGUAGES, cards=["free", "easy"])
    shown = []
    for _ in range(10):
        shown.append(view_of(go_on(gadget, "go, go, next")).body)
        go_on(gadget, "A, go")
        if game_of(gadget).card:
            assert not in_hand(gadget).isascii()
            assert not re.search("[а-я]", in_hand(go_on(gadget, "wait 61, go")))
        go_on(gadget, END)
    assert shown == [
        *("Automatic", "Paper cards", "jokes", "mine", "original", "ultimate", "free", "easy"),
        *("A mix", "free+easy"),
    ]


def test_six_in_jokes_are_mixed_in_and_kept_from_those_who_cannot_read_them():
    gadget = party("A, go", {"jokes": numbered("joke", 6)}, guests=TWO_LANGUAGES)
    russian = next_cards(gadget, 12)
    english = [in_hand(go_on(gadget, "wait 61, go")), *next_cards(gadget, 19, "B")]
    assert all(re.search("[а-я]", card) for card in russian)
    assert len(set(english)) == 20 and sum("joke x" in card for card in english) == 6


def test_a_category_is_left_out_in_every_language_and_home_says_so():
    steps = "go" + ", go" * 5 + ", next"
    listed = [{"language": "en"} | guest for guest in TWO_LANGUAGES]
    gadget = party(steps, guests=listed, rules="ultimate", language="ru")
    assert (view_of(gadget).body, view_of(gadget).corner) == ("[x] Зверинец", "1/4")
    go_on(gadget, "go, next, go, next, next, go, powercut")
    assert view_of(gadget).notes[0] == "Категории: 1 из 4"
    for first, kept in (("A", "Небылицы"), ("B", "Spellbound")):
        for _ in range(8):
            match = firmware(go_on(gadget, f"{first}, go")).director.match
            assert match.words(game_of(gadget).card.place)[0] == kept
            go_on(gadget, END)


@pytest.mark.parametrize(
    ("ticking", "count", "expected"),
    [("go, next, go, back", 1, {"prawn", "plain"}), ("go, next, " * 3, 0, {"plain"})],
)
def test_categories_are_ticked_off_and_cards_without_one_stay(ticking, count, expected):
    gadget = party(f"{CATEGORIES}, next, {ticking}", SORTED, **MINE)
    assert view_of(gadget).body == f"{count} of 3"
    assert set(next_cards(go_on(gadget, "powercut, A, go"), 6)) == expected
    other_game = to_game("original", after="free")
    assert view_of(go_on(gadget, f"{END}, {other_game}, {CATEGORIES}")).body == "All"


def test_a_bundled_deck_keeps_one_category():
    gadget = party(CATEGORIES + ", next, go" * 4, rules="ultimate")
    assert view_of(gadget).body.startswith("[x]")
    assert view_of(gadget).notes[0] == "Its deck's last category"


def test_a_category_that_was_left_out_has_all_its_cards_when_it_is_back():
    deck = "category,text\n" + "".join(f"{'ab'[n % 2]}a,mop x{n}\n" for n in range(20))
    gadget = party(f"{CATEGORIES}, next, go, A, go", {"mine": deck}, **MINE)
    dealt = [in_hand(gadget), *next_cards(gadget, 8)]
    go_on(gadget, f"{END}, {CATEGORIES}, next, go, A, go")
    assert len({*dealt, in_hand(gadget), *next_cards(gadget, 10)}) == 20


def test_ticks_do_not_let_in_the_categories_that_a_large_deck_does_not_offer():
    deck = "category,text\n" + "".join(f"Cat {n}a,mop x{n}\n" for n in range(40))
    chosen = {"categories": ["Cat 1a", "Cat 2a"]} | MINE
    gadget = party(f"{CATEGORIES}, next, go, go, A, go", {"mine": deck}, **chosen)
    assert set(next_cards(gadget, 5)) == {"mop x1", "mop x2"}


def test_categories_leave_alone_a_deck_that_has_none_of_them():
    decks = SORTED | {"other": "category,text\nTown,pub\n"}
    gadget = party("A, go", decks, cards=["mine", "other"], categories=["Zoo"], **LONG_TURNS)
    assert set(next_cards(gadget, 8)) == {"panda", "puma", "plain", "pub"}


def test_the_card_in_hand_is_dropped_for_good_even_when_its_deck_is_edited():
    gadget = party("A, go, A, go", THREE, **MINE)
    dropped = in_hand(gadget)

    view = view_of(go_on(gadget, "hold next"))

    assert (view.title, view.body) == ("Dropped for good", dropped)
    assert (game_of(gadget).phase, game_of(gadget).scores) == ("paused", (1, 0))
    assert dropped not in next_cards(gadget, 1, "go") + next_cards(gadget, 6)
    gadget.files.contents |= party_files(MINE, {"mine": numbered("mop", 4)})
    seen = set(next_cards(go_on(gadget, "powercut, go"), 9))
    assert len(seen) == 3 and dropped not in seen

    go_on(gadget, END + ", hold go" + ", next" * 5 + ", go, back, A, go")
    assert dropped not in next_cards(gadget, 9)
    go_on(gadget, END + ", hold go" + ", next" * 5 + ", go, go, A, go")
    assert dropped in next_cards(gadget, 9)


def test_back_undoes_a_drop_only_straight_afterwards():
    gadget = party("A, go, A, go", THREE, **MINE)
    dropped = in_hand(gadget)
    assert in_hand(go_on(gadget, "hold next, back, powercut")) == dropped
    assert dropped in next_cards(go_on(gadget, "go"), 5)

    dropped = in_hand(go_on(gadget, "go"))
    go_on(gadget, "hold next, go, back")
    assert game_of(gadget).scores == (5, 0)
    assert dropped not in [in_hand(gadget), *next_cards(gadget, 6)]


@pytest.mark.parametrize("opening", ["next", DROP])
def test_a_card_that_was_guessed_is_dropped_and_the_score_stays(opening):
    gadget = party("A, go", THREE, rules="free", turn_seconds=5, cards="mine")
    dropped = in_hand(gadget)

    go_on(gadget, f"A, wait 6, {opening}, hold next, back, hold next")

    assert (view_of(gadget).title, view_of(gadget).body) == ("Dropped for good", dropped)
    assert view_of(go_on(gadget, "next, back")).title == "Dropped for good"
    assert game_of(gadget).scores == (1, 0)
    assert dropped not in next_cards(go_on(gadget, "go"), 5, "B")


def test_a_drop_at_game_over_leaves_the_game_finished():
    gadget = party("A, go, A, wait 6, next, hold next", THREE, players=3, rounds=1, turn_seconds=5)
    assert firmware(go_on(gadget, "powercut")).director.match is None
    assert results(gadget) == [{"finished": True, "turns": 1, "scores": [1], "winners": ["A"]}]


def test_a_challenge_card_goes_whole_and_the_performer_draws_again():
    gadget = party(
        "A, go, B, go, wait 3, B, hold A, go, wait 2", TASKS, rules="challenge", cards="mine"
    )
    first = in_hand(gadget)
    assert view_of(go_on(gadget, DROP)).body in ("mop a\nmop b", "mop c\nmop d")
    assert game_of(go_on(gadget, "back")).phase == "paused"
    assert firmware(gadget).director.match.clock_ms() > 2000

    go_on(gadget, DROP + ", go")

    game = game_of(gadget)
    assert (game.side, game.phase, game.tokens_spent, game.scores) == (0, "drawn", (), (0,) * 4)
    assert first not in [in_hand(gadget), in_hand(go_on(gadget, "B, go, go, go"))]


@pytest.mark.parametrize("dropping", [f"{DROP}, hold next, next", f"go, {DROP}, hold go, back"])
def test_in_challenge_a_drop_leaves_the_last_turn_as_it_was(dropping):
    gadget = party(f"A, go, B, go, A, go, {dropping}, back", TASKS, rules="challenge", cards="mine")
    assert (game_of(gadget).scores, game_of(gadget).side) == ((2, 0, 0, 0), 1)
    assert view_of(gadget).notes[1] == "Last turn: A+2"
    assert "BACK" not in dict(view_of(gadget).hints)


def test_next_between_challenge_turns_is_still_refused():
    gadget = party("A, go, B, go, go, next", TASKS, rules="challenge", cards="mine")
    assert view_of(gadget).body == "B performs"
    assert view_of(go_on(gadget, DROP)).title == "Last card"


def test_when_every_card_is_dropped_the_games_own_are_dealt():
    gadget = party("A, go" + ", go, hold next, go" * 3, THREE, **MINE)
    assert "mop x" not in in_hand(gadget)


def test_past_its_limit_a_drop_is_refused_and_the_screen_says_why():
    gadget = party("", THREE)
    full = {"cards": MOST_TEXTS, "texts": list(range(MOST_TEXTS))}
    gadget.files.contents[paths.DROPPED] = sealed.seal(full)
    assert game_of(go_on(gadget, "A, go, go, hold next")).card
    assert view_of(gadget).body == "Too many dropped: bring them back in Home menu"
    assert view_of(gadget, 2).body == "Paused"
    assert view_of(go_on(gadget, DROP)).notes[0] == "Too many dropped: bring"
