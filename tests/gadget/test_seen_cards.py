"""The gadget's memory of the cards that it has dealt."""

import random

import pytest

from mouthful.simulator.flash import SimulatedFlash
from mouthful_core import dealing, paths, sealed
from mouthful_gadget.storage.documents import Documents
from mouthful_gadget.storage.seen_cards import SeenCards
from tests.support.logs import flipped
from tests.support.party import party
from tests.support.simulated import firmware, go_on, view_of


def opened(flash):
    documents = Documents(flash)
    return SeenCards(flash, documents), documents


@pytest.fixture
def numbers():
    chance = random.Random(1)
    return {chance.getrandbits(30): chance.getrandbits(24) for _ in range(2000)}


def filled(numbers):
    flash = SimulatedFlash({})
    seen, documents = opened(flash)
    for key, number in numbers.items():
        seen.remember({key: 1})
        seen.remember({key: number})
    documents.save()
    return flash


def test_each_key_keeps_its_latest_number_and_the_small_file_stays_small(numbers):
    flash = filled(numbers)
    seen, _ = opened(flash)
    assert {key: seen.recall(key) for key in numbers} == numbers
    assert seen.recall(12345) == 0
    assert len(flash.contents[paths.PILES]) < 1000 < len(flash.contents[paths.SEEN]) < 15_000


@pytest.mark.parametrize("place", [0, 9, 5000, -1, -100])
def test_damage_is_reported_and_gives_no_wrong_number_and_the_next_tidying_mends_it(numbers, place):
    flash = filled(numbers)
    data = flash.contents[paths.SEEN]
    flash.contents[paths.SEEN] = flipped(data, place % len(data))
    seen, documents = opened(flash)
    forgotten = [key for key in numbers if seen.recall(key) != numbers[key]]
    assert documents.damaged == [paths.SEEN]
    assert forgotten and not any(map(seen.recall, forgotten))
    assert not place or len(forgotten) < 60

    seen.tidy()
    seen, documents = opened(flash)
    assert any(list(map(seen.recall, numbers))) and not documents.damaged


def test_a_full_flash_costs_nothing_that_is_remembered(numbers):
    flash = filled(numbers)
    flash.total_blocks -= flash.free_blocks()
    seen, _ = opened(flash)
    seen.tidy()
    assert {key: seen.recall(key) for key in numbers} == numbers
    assert set(flash.contents) == {paths.SEEN, paths.PILES} and not seen.is_untidy


def test_a_file_of_a_newer_format_is_named_and_left_alone(numbers):
    flash = filled(numbers)
    flash.contents[paths.SEEN] = newer = b"MFS\x02 another form"
    seen, documents = opened(flash)
    seen.tidy()
    assert flash.contents[paths.SEEN] == newer
    assert (list(documents.newer), documents.damaged) == ([paths.SEEN], [])


def test_a_pile_of_version_2_gives_the_cards_that_each_category_had_left():
    deck = "category,text\n" + "".join(f"{'ab'[n % 2]}a,mop x{n}\n" for n in range(300))
    gadget = party("", {"mine": deck}, rules="free", turn_seconds=600)
    [info] = (deck for deck in firmware(gadget).storage.settings.decks if deck.name == "mine")
    old = {info.deck_id: [77, 280, 0, 0, 280, 250]}
    gadget.files.contents[paths.PILES] = sealed.seal(old, version=2)
    order = [dealing.card_at(position, 300, 77) for position in range(300)]
    unseen = {f"mop x{n}" for n in order[280:] + [n for n in order[250:280] if n % 2]}

    steps = ["powercut, A, go", "A, powercut, go"] + ["A"] * (len(unseen) - 2)
    assert {view_of(go_on(gadget, step)).body for step in steps} == unseen
    assert view_of(go_on(gadget, "A")).title == "A: Reshuffled"
