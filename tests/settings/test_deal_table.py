"""The table of who is dealt what, which `flash`, `image`, `sim` and the party sheet show."""

import json
from pathlib import Path

import pytest

from mouthful.image import deal_table, payload
from mouthful.simulator import script
from mouthful.simulator.gadget import SimulatedGadget
from mouthful.web.server.flash_folder import claimed_flash_folder
from tests.support.fake_uf2 import fake_micropython
from tests.support.logs import mouthful
from tests.support.party import LONGEST, guests, numbered, party, party_files
from tests.support.simulated import game_of, go_on, view_of
from tools.running_command import simulator

ENGLISH, RUSSIAN = numbered("Mop", 50), "".join(f"Мама {number} раз\n" for number in range(60))
FRAMES = "kind,text\nred,Mop"
FAMILY = [{"name": "Галина", "language": "ru"}, *guests("Ann", "Bob")]


def lines(settings, decks=None):
    said = []
    deal_table.of(party_files(settings, decks)).show(said.append)
    return said


def rows(settings, decks=None):
    table = deal_table.of(party_files(settings, decks))
    return {heading: " ".join(phrases) for heading, phrases in table.rows}


def test_a_party_in_two_languages():
    listed = [*FAMILY, {"name": "Mia", "cards": "easy"}, *guests("Tom", "Wilhelmina", "Leopold")]
    listed += guests("Zoë")
    decks = {"chat": "Mop\nМама\nPump", "jokes-en": numbered("Mop", 9), "tasks": FRAMES}
    assert lines({"guests": listed, "rounds": 1}, decks) == [
        "Who is dealt what in Original, with 8 players:",
        "  Галина                    chat (1 Cyrillic card), original-ru (600 cards)",
        "  Ann, Bob, Tom and 3 more  chat (2 Latin cards), jokes-en (9 cards),",
        "                            original-en (600 cards)",
        "  Mia                       easy-en (200 cards)",
        "  Nobody                    tasks (for another game)",
        "  Teams                     A: Галина, Ann; B: Bob, Mia; C: Tom, Wilhelmina;",
        "                            D: Leopold, Zoë",
        "  No turn                   4 players, as rounds = 1.",
        "                            Set rounds = 2, or leave it out.",
    ]


@pytest.mark.parametrize(
    ("settings", "decks", "expected"),
    [
        ({}, {}, {"Everyone": "original-en (600 cards)"}),
        ({}, {"own": ENGLISH}, {"Everyone": "own (50 cards)"}),
        ({}, {"own": RUSSIAN}, {"Everyone": "own (60 cards)"}),
        ({"language": "ru"}, {"own-ru": ENGLISH}, {"Everyone": "own-ru (50 cards)"}),
        (
            {},
            {"own-es": ENGLISH},
            {"Everyone": "original-en (600 cards)", "Nobody": "own-es (50 cards)"},
        ),
        ({"cards": "paper"}, {"own": "Mop"}, {"Everyone": "paper cards", "Nobody": "own (1 card)"}),
        (
            {"rules": "free", "players": 6},
            {"own": "kind,text,text2\nfaceoff,Mop,Pump\n" + ENGLISH.replace("Mop", "normal,Mop")},
            {"Everyone": "own (50 cards)"},
        ),
        (
            {"guests": FAMILY},
            {"own": ENGLISH},
            {
                "Галина": "original-ru (600 cards)",
                "Ann, Bob": "own (50 cards)",
                "Teams": "A: Галина, Ann, Bob",
            },
        ),
        (
            {"guests": guests("Ann", "Bob"), "language": "ru"},
            {},
            {"Ann, Bob, Reader 3": "original-ru (600 cards)", "Teams": "A: Ann, Bob, Reader 3"},
        ),
    ],
)
def test_each_reader_has_a_row_and_so_has_each_idle_deck(settings, decks, expected):
    assert rows(settings, decks) == expected


@pytest.mark.parametrize(
    ("rules", "letters", "heading", "seated"),
    [
        ("ultimate", "BABAA", "Teams", "A: 1, 3, 4; B: 0, 2"),
        ("original", "ACAC", "Teams", "A: 0, 2; B: 1, 3"),
        ("ultimate", "ABCABC", "Teams", "A: 0, 1, 2; B: 3, 4, 5"),
        ("challenge", "AABB", "Buttons", "A: 0; B: 1; C: 2; D: 3"),
    ],
)
def test_the_teams_are_shown_as_seated_whatever_the_letters(rules, letters, heading, seated):
    listed = guests(*(f"{number}:{letter}" for number, letter in enumerate(letters)))
    assert rows({"rules": rules, "guests": listed})[heading] == seated


@pytest.mark.parametrize(("rounds", "words"), [(2, "3 players, as rounds = 2."), (4, ""), (0, "")])
def test_too_few_rounds_are_counted_in_people(rounds, words):
    said = rows({"rules": "ultimate", "players": 7, "rounds": rounds}).get("No turn", "")
    assert said.partition(" Set")[0] == words


@pytest.mark.parametrize(
    ("rules", "words"), [("ultimate", "only Zoo Gossip (so"), ("original", "all, as")]
)
def test_categories_say_whether_they_narrow_this_game(rules, words):
    said = rows({"rules": rules, "guests": FAMILY, "categories": ["Зверинец"]})
    assert said["Categories"].startswith(words)


def test_the_longest_names_fit_80_columns_and_stay_text():
    decks = {"\x1b[2J" + "long " * 30 + "name": "Mop", "x" * 120: "Pump"}
    said = lines({"guests": LONGEST, "rules": "ultimate", "rounds": 1}, decks)
    assert max(map(len, said)) <= 80 and all(map(str.isprintable, said))
    text = " ".join(" ".join(said).split())
    assert "\\x1b[2Jlong" in text and all(guest["name"] in text for guest in LONGEST)


def test_the_gadget_deals_as_the_table_says():
    listed, decks = [*FAMILY, *guests("Tom")], {"chat": ENGLISH + RUSSIAN}
    assert rows({"guests": listed}, decks) == {
        "Галина": "chat (60 Cyrillic cards)",
        "Ann, Bob, Tom": "chat (50 Latin cards)",
        "Teams": "A: Галина, Ann; B: Bob, Tom",
    }
    for button, deck in (("A", RUSSIAN), ("B", ENGLISH)):
        gadget = party(f"{button}, go", decks, guests=listed)
        assert game_of(gadget).options.sizes == (2, 2)
        for _ in range(10):
            assert view_of(gadget).body in deck.splitlines()
            go_on(gadget, f"{button}, wait 2")


def test_sim_and_image_print_it_and_json_stays_json():
    Path("own.csv").write_text(FRAMES, encoding="utf-8")
    Path("stock.uf2").write_bytes(fake_micropython())
    row = "  Nobody    own (for another game)\n"
    played = mouthful("sim", "--script", "-", "--json", "own.csv", input="")
    assert (json.loads(played.stdout), row in played.stderr) == ([], True)
    built = mouthful("image", "--out", "a.uf2", "--micropython", "stock.uf2", "own.csv")
    assert row in built.stdout


@pytest.mark.parametrize("deck", ["", "Mop"])
def test_the_simulator_says_if_a_resumed_game_has_lost_its_deck(tmp_path, deck):
    Path("own.txt").write_text("Mop", encoding="utf-8")
    with claimed_flash_folder() as (_, folder):
        gadget = SimulatedGadget(payload.data_files({}, [Path("own.txt")]), folder=folder)
        script.run(gadget, "A\ngo\nwait 2")
    with simulator(tmp_path, deck=deck) as running:
        running.expect("Play at")
        assert ('the deck "own", which is missing' in running.output) == (not deck)
