"""What a person sees fits their terminal, and what a pipe gets is whole and plain."""

import re
from pathlib import Path

import pytest
from rich.cells import cell_len

from tests.support import bundled
from tests.support.logs import NOON, GameLog, flipped, keep, mouthful, short_game
from tests.support.terminal import at_terminal, has_colour, plain

PHRASE = "Five purple penguins bumped a very bewildered plumber in Pembroke by Friday"
NAMES = [[f"{letter}{seat}{'w' * 14}" for seat in range(4)] for letter in "ABCDE"]
LISTS = ["history", "show 1", "deck check cards.csv", "deck list"]


@pytest.fixture
def widest():
    """The longest names, results and dates, two gadgets, damage, and a deck with faults."""
    tied = GameLog(1, teams=NAMES, rounds=1, not_before=NOON - 10**7)
    tied.turn((PHRASE, 5), stuck_on=PHRASE.upper())
    keep(tied, flipped(short_game(2, gadget="00000000000000bb").data, -20))
    mouthful("score", "1", *(f"{letter}=100" for letter in "ABCDE"))
    mouthful("name", "1", f"A={'李' * 16},{'王' * 16}")
    Path("cards.csv").write_text(
        f"kind,text\n,{PHRASE}\nbonsu,Mop\n,{PHRASE} \U0001f600\n", "utf-8"
    )


def run(command, **options):
    return at_terminal(*command.split(), status=int("check" in command), **options)


@pytest.mark.usefixtures("widest")
@pytest.mark.parametrize("command", LISTS)
def test_it_fits_80_columns_in_colour(command):
    shown = run(command)
    assert max(map(cell_len, plain(shown).splitlines())) <= 80
    assert has_colour(shown)


@pytest.mark.usefixtures("widest")
@pytest.mark.parametrize("command", LISTS)
def test_no_color_leaves_the_same_words_with_no_colour(command):
    shown = run(command, NO_COLOR="1")
    assert not has_colour(shown)
    assert plain(shown) == plain(run(command))


@pytest.mark.usefixtures("widest")
def test_fitting_loses_no_name_and_no_word_of_a_card():
    shown = plain(run("history"))
    assert all(name in shown for team in NAMES[1:] for name in team) and "王" * 16 in shown
    assert "On gadget 00000000000000bb:" in shown
    assert PHRASE in " ".join(plain(run("deck check cards.csv")).split())


@pytest.mark.usefixtures("widest")
def test_a_pipe_gets_each_game_and_card_on_one_plain_line():
    games = mouthful("history", color=True).stdout
    assert re.search(rf"^\d  a00000000001  00000000000000aa .*{NAMES[4][3]}\) 100$", games, re.M)
    cards = mouthful("deck", "check", "cards.csv", status=1, color=True).stdout
    assert PHRASE in cards and "\x1b" not in games + cards


@pytest.mark.parametrize("no_color", ["", "1"])
def test_doctor_honours_no_color_too(no_color):
    shown = at_terminal("doctor", "--port", "no-such-port", status=1, NO_COLOR=no_color)
    assert "fault" in shown and has_colour(shown) == (not no_color)


def test_short_games_take_one_line_each():
    keep(short_game(1, started=NOON), short_game(2, started=NOON + 60))
    mouthful("history")  # or a progress bar would come first
    lines = plain(run("history")).splitlines()
    assert lines[0].split() == ["#", "Date", "Game", "Result", "Scores"]
    assert [line.endswith("original  A won   A 2, B 1") for line in lines[1:]] == [True, True]


def test_a_name_is_never_taken_for_markup():
    keep(short_game())
    mouthful("name", "1", "A=[red]Ann[/],:smile:")
    assert "[red]Ann[/], :smile:" in plain(run("history"))


def test_deck_list_gives_each_bundled_decks_size():
    rows = re.findall(r"^  (\S+) +(\d+)  ", mouthful("deck", "list").output, re.MULTILINE)
    sizes = {name: len(deck.cards) for name, deck in bundled.decks().items()}
    assert {name: int(count) for name, count in rows}.items() >= sizes.items()
