"""The play page's guide, held to what the real firmware does."""

import random
from collections import Counter
from functools import cache
from unittest import mock

import pytest

from mouthful import languages
from mouthful.simulator.gadget import SimulatedGadget
from mouthful.web.page.guide import rules, what_to_do
from mouthful_core import events
from mouthful_core.options import RULES
from mouthful_gadget import scenes
from mouthful_gadget.scenes.play import Play
from tests.support.party import LONGEST, guests, party_files
from tests.support.simulated import firmware, gadget_files, game_of, go_on, results, view_of

ENGLISH = languages.load("en")
FRAMES = ("red", "green", "yellow", "orange", "blue", "purple")
DECK = "kind,text,text2\nnormal,Mop\nbonus,Pump\nfaceoff,Bump,Plump\n" + "".join(
    f"{frame},Hum in {frame},Mime in {frame}\n" for frame in FRAMES
)
# Whether there is a screen, and the deck.
BUILDS = {"dealt": (True, DECK), "paper": (True, None), "no screen": (False, DECK)}
MOVES = {
    events.START: "start_clock draw",
    events.GUESS: "guessed",
    events.WAS_BONUS: "hold_bonus",
    events.PASS: "pass",
    events.DRAW_FACEOFF: "faceoff_drawn",
    events.PAUSE: "pause",
    events.RESUME: "go_on",
    events.BEGIN: "begin",
    events.WIN: "guessed_first won_duel",
    events.NEXT_FRAME: "other_frame",
    events.MORE_POINTS: "hold_points",
    events.OPPONENT: "opponent",
    events.MARK: " ".join(f"mark_{frame}" for frame in FRAMES[1:]),
    events.SCORE: "score score_nobody",
    events.REMATCH: "hold_rematch",
}
MOVE_MEANT = {ENGLISH.say("hint.undo"): events.UNDO} | {
    ENGLISH.say(f"guide.press.{key}"): move for move, keys in MOVES.items() for key in keys.split()
}

DROP, KEEP = ENGLISH.say("guide.press.hold_drop"), ENGLISH.say("guide.press.keep")
FAMILY = [{"name": "Галина", "language": "ru"}, *guests("Mia", "Tom", "Ann", "Lev", "Zoe")]
OWN_DECKS = {
    "phrases": "category,text\n" + "".join(f"Set {n % 2},Mop x{n}\n" for n in range(12)),
    "tasks": "kind,text,text2\n" + "".join(f"green,Hum x{n},Mime x{n}\n" for n in range(6)),
}
TO_PLAYERS = "hold go" + ", next" * 5
TO_DROP = TO_PLAYERS + ", next"
WON = "B, go, B" + ", wait 7, go" * 2 + ", wait 7"


@cache
def files_for(deck, **settings):
    return gadget_files(settings, deck)


def gadget_after(steps, build, **settings):
    has_screen, deck = BUILDS[build]
    return go_on(SimulatedGadget(files_for(deck, **settings), has_screen=has_screen, seed=1), steps)


@cache
def files_for_party(game):
    settings = {"guests": FAMILY, "rules": game, "turn_seconds": 6, "rounds": 1}
    return party_files(settings | {"cards": list(OWN_DECKS)}, OWN_DECKS)


def party_after(steps, game="original", has_screen=True):
    return go_on(SimulatedGadget(files_for_party(game), has_screen=has_screen, seed=1), steps)


def advice_on(gadget):
    return what_to_do.advice(firmware(gadget), languages.load(firmware(gadget).director.language()))


def keys(advice):
    return ", ".join("hold " * each.is_hold + each.buttons for each in advice.presses)


def named(advice):
    return [(button, press) for press in advice.presses for button in press.buttons.split()]


def follow(gadget, button, press):
    """Make the press. The scene must take it, and as the move that the guide said it was."""
    director, replies, moves = firmware(gadget).director, [], []
    scene, match = director.scene, director.match
    take, make = scene.press, match and match.play

    def spy_on_scene(*how):
        replies.append(take(*how))
        return replies[-1]

    def spy_on_match(move, *argument):
        is_allowed = make(move, *argument)
        moves.extend([move] * is_allowed)
        return is_allowed

    with (
        mock.patch.object(scene, "press", spy_on_scene),
        mock.patch.object(match or mock.Mock(), "play", spy_on_match),
    ):
        go_on(gadget, f"hold {button}" if press.is_hold else button)
    assert replies and replies[-1] not in (None, scenes.IGNORED), (button, press)
    if press.meaning == DROP:
        assert scene.just_dropped
    elif press.meaning == KEEP:
        assert moves == [events.UNDROP]
    elif press.meaning in MOVE_MEANT and isinstance(scene, Play):
        assert moves[-1:] == [MOVE_MEANT[press.meaning]], (button, press)


def let_a_close_buzzer_sound(gadget):
    """What is read just before the buzzer, or in the grace second, is soon out of date."""
    match = firmware(gadget).director.match
    if match and match.clock_direction() < 0 and match.clock_ms() < 1000:
        gadget.advance(match.clock_ms())
    elif match and match.game.allows(events.TIME_UP):
        gadget.advance(1000)


def wander(gadget, presses):
    """Follow the guide, to wherever it has led least often. Yields each advice on the way."""
    chance, tried = random.Random(0), Counter()
    for _ in range(presses):
        let_a_close_buzzer_sound(gadget)
        advice = advice_on(gadget)
        yield advice
        choices = named(advice)
        chance.shuffle(choices)
        choice = min(choices, key=lambda choice: tried[advice.text, choice])
        tried[advice.text, choice] += 1
        follow(gadget, *choice)


@pytest.mark.parametrize("build", BUILDS)
@pytest.mark.parametrize("game", RULES)
def test_the_guide_alone_finishes_a_game(game, build):
    gadget, chance = gadget_after("", build, rules=game, turn_seconds=6), random.Random(0)
    follow(gadget, *named(advice_on(gadget))[0])
    for _ in range(400):
        let_a_close_buzzer_sound(gadget)
        choices = named(advice_on(gadget))
        if game_of(gadget).winners:
            break
        onward = [
            (button, press)
            for button, press in choices
            if button != "BACK" and not (button == "GO" and press.is_hold)
        ]
        follow(gadget, *chance.choice(onward)) if onward else gadget.advance(1000)
    follow(gadget, *choices[0])
    [result] = results(gadget)
    assert result["finished"]
    assert any(result["scores"])


@pytest.mark.parametrize("build", BUILDS)
@pytest.mark.parametrize("game", RULES)
def test_wherever_the_guide_leads_its_presses_are_taken(game, build):
    gadget = gadget_after("A", build, rules=game, turn_seconds=6)
    assert len({advice.text for advice in wander(gadget, 150)}) > 8


@pytest.mark.parametrize("build", ["dealt", "no screen"])
@pytest.mark.parametrize(
    "steps",
    [
        "",
        "go",
        "go" + ", go" * 6,
        "hold go, next, next, next",
        "hold go, next, next, next, go, A, B, C, D, E, go, next, back",
        "A, hold go, go",
        "A, hold go, next, go",
        "A, hold go, next, next, next, next, go",
        "A, go, A, powercut",
        "A, go, A, wait 5",
        "A, go, A, wait 7, next",
        "A, go, A, wait 7, next, next",
        "next, next, A, go, B, go, powercut",
    ],
)
def test_each_press_that_is_named_off_the_beaten_path_is_taken(steps, build):
    def reached():
        return gadget_after(steps, build, turn_seconds=6)

    choices = named(advice_on(reached()))
    assert choices
    for choice in choices:
        follow(reached(), *choice)


@pytest.mark.parametrize(
    ("game", "steps", "presses"),
    [
        ("original", "A, go", "A, hold A, GO, BACK, hold GO"),
        ("free", "A, go", "A, GO, BACK, hold GO"),
        ("ultimate", "B, go", "B, hold B, GO, NEXT, BACK, hold GO"),
        ("ultimate", "A, go, next, go", "A B, BACK, hold GO"),
        ("challenge", "A, go", "B C D, NEXT, hold NEXT, BACK, hold GO"),
        ("challenge", "A, go, C, go", "A C, GO, BACK, hold GO"),
        ("challenge", "A, go, C, go, C", "GO, hold A, BACK, hold GO"),
        ("challenge", "A, go, next, go", "A, GO, BACK, hold GO"),
        *[("challenge", f"A, go{', next' * n}, go", "B C D, GO, BACK, hold GO") for n in (2, 3, 4)],
        ("challenge", f"A, go{', next' * 5}, go", "A B C D, GO, BACK, hold GO"),
    ],
)
def test_every_press_for_paper_cards_is_named(game, steps, presses):
    def reached():
        return gadget_after(steps, "no screen", rules=game, turn_seconds=6)

    advice = advice_on(reached())
    assert keys(advice) == presses
    for choice in named(advice):
        follow(reached(), *choice)


def test_without_a_screen_the_guide_says_what_the_screen_would():
    gadget = gadget_after("", "no screen")
    assert "paper cards" in advice_on(gadget).text
    assert advice_on(go_on(gadget, "go, next"))[:3] == (
        "How many players?",
        "1/2",
        "5\nTeams of 2+3",
    )
    assert advice_on(go_on(gadget, "B, go, B"))[:2] == ("Team B, reader 1", "A:0 B:1")


def test_a_tie_break_is_announced():
    gadget = gadget_after("A" + ", go, wait 7" * 2, "no screen", rounds=1, turn_seconds=6)
    assert advice_on(gadget).text.startswith("Tie-break.")


def test_a_sleeping_gadget_is_first_woken():
    gadget = gadget_after("A, wait 601", "no screen")
    [wake] = advice_on(gadget).presses
    assert advice_on(go_on(gadget, wake.buttons)).presses[0].meaning == "start the clock"


@pytest.mark.parametrize(
    ("settings", "told", "untold"),
    [
        ({"turn_seconds": 45}, ["45 s", "Bonus card 2", "no gestures"], "Head-to-Head"),
        ({"rules": "ultimate"}, ["30 s", "Rounds: 2", "Head-to-Head"], "Rematch"),
        ({"rules": "ultimate", "players": 3}, ["Rounds: 3"], "Head-to-Head"),
        ({"rules": "free", "gestures": True}, ["explains", "Any card", "Gestures"], "Bonus"),
        ({"rules": "challenge"}, [*map(str.upper, FRAMES), "Rematch", "a draw"], "Reader"),
    ],
)
def test_the_rules_are_those_of_the_game_shown(settings, told, untold):
    line_up = what_to_do.line_up_shown(firmware(gadget_after("", "paper", **settings)))
    text = " ".join(rules.paragraphs(line_up, ENGLISH))
    assert [words for words in told if words not in text] == []
    assert untold not in text


@pytest.mark.parametrize("has_screen", [True, False])
def test_a_task_can_be_hidden_only_where_it_is_shown(has_screen):
    gadget = gadget_after("A, go, B, go", "dealt", rules="challenge")
    gadget.oled.is_connected = has_screen
    assert (
        "NEXT" in [press[0] for press in advice_on(go_on(gadget, "wait 2")).presses]
    ) == has_screen


@pytest.mark.parametrize("has_screen", [True, False])
@pytest.mark.parametrize("game", RULES)
def test_wherever_the_guide_leads_a_party_its_presses_are_taken(game, has_screen):
    gadget = party_after("B", game, has_screen)
    assert len({advice.text for advice in wander(gadget, 150)}) > 8


@pytest.mark.parametrize(
    ("game", "steps", "title", "presses"),
    [
        ("original", "B", "Tom reads for B", "GO, hold A C, hold GO"),
        ("original", "B, go, go", "Tom reads for B", "GO, hold NEXT, BACK, hold GO"),
        ("original", "B, go, go, hold next", "Dropped for good", "BACK, GO, hold GO"),
        (
            "original",
            "B, go, B, wait 7, next",
            "Guessed",
            "NEXT, hold B, BACK, GO, hold NEXT, hold GO",
        ),
        (
            "original",
            "B, go, wait 7, next, hold next",
            "Dropped for good",
            "BACK, GO, NEXT, hold GO",
        ),
        (
            "original",
            "B, go, wait 7, next, hold next, next, next",
            "Dropped for good",
            "NEXT, BACK, GO, hold GO",
        ),
        (
            "original",
            f"B, go, B, go, hold next, {TO_DROP}, go",
            "Guessed",
            "hold NEXT, NEXT, BACK, GO, hold GO",
        ),
        ("original", WON + ", next", "Not guessed", "NEXT, hold A, BACK, GO, hold NEXT, hold GO"),
        ("challenge", "B", "Tom (B) performs", "GO, hold A C, hold GO"),
        ("challenge", "B, go", "Tom (B): GREEN +3", "GO, NEXT, BACK, hold GO"),
        ("challenge", f"B, go, {TO_DROP}, go", "Dropped for good", "BACK, GO, hold GO"),
        (
            "challenge",
            f"B, go, go, go, {TO_DROP}, go",
            "Last card",
            "hold NEXT, NEXT, BACK, GO, hold GO",
        ),
        ("original", "go", "Who plays?", "NEXT, GO, A B C, BACK"),
        ("original", "go, next", "Who plays?", "B C D E, A, NEXT, GO, BACK"),
        ("original", "go, next, A", "Who plays?", "A B C D E, NEXT, GO, BACK"),
        ("original", "go" + ", next" * 8, "Who plays?", "A B C D E, NEXT, GO, BACK"),
        ("original", "go" + ", go" * 5 + ", next", "Which categories?", "GO, NEXT, BACK, A B C"),
        ("original", f"B, {TO_PLAYERS}", "Menu", "GO, NEXT, BACK, hold GO"),
        ("original", f"B, {TO_PLAYERS}, go", "Who plays?", "B C, A, NEXT, GO, BACK"),
        ("original", f"B, go, {TO_PLAYERS}", "Menu", "NEXT, BACK, hold GO"),
        ("original", f"B, {TO_DROP}", "Menu", "NEXT, BACK, hold GO"),
        ("original", "hold go" + ", next" * 4 + ", go", "Menu", "GO, BACK"),
    ],
)
def test_every_press_at_a_party_is_named(game, steps, title, presses):
    advice = advice_on(party_after(steps, game))
    assert (advice.title, keys(advice)) == (title, presses)
    for choice in named(advice):
        follow(party_after(steps, game), *choice)


@pytest.mark.parametrize("has_screen", [True, False])
@pytest.mark.parametrize("steps", ["B", "B, go", "B, go, go", "B, go, go, go"])
def test_the_menu_is_offered_for_just_what_it_can_do(steps, has_screen):
    gadget = party_after(steps, "challenge", has_screen)
    offered = " ".join(press.meaning for press in advice_on(gadget).presses)
    go_on(gadget, "hold go")
    choosable = []
    for _ in range(7):
        view = view_of(go_on(gadget, "next"))
        choosable += [view.body] if view.hints[0][0] == "GO" else []
    assert ("join or leave" in offered) == ("Players" in choosable)
    assert ("drop a card" in offered) == ("Drop this card" in choosable)


@pytest.mark.parametrize(
    ("game", "steps", "told"),
    [
        ("original", "B", "Guessing: Ann.\n"),
        ("original", WON, "B wins! Tom, Ann\nThis evening's wins: Ann 1, Tom 1.\n"),
        ("original", "B, hold go, go", "A: Галина, Mia\nB: Tom, Ann\nC: Lev, Zoe"),
        ("original", "B, go, go, hold next", "never dealt again"),
    ],
)
def test_the_guide_says_who_and_what(game, steps, told):
    assert told in advice_on(party_after(steps, game)).text


def test_a_duel_and_a_shared_letter_are_named_as_on_the_screen():
    files = party_files(
        {
            "guests": guests(*["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus"]),
            "rules": "challenge",
            "cards": "paper",
        }
    )
    gadget = go_on(SimulatedGadget(files), "A")
    assert "not guessing: Bob." in advice_on(gadget).text
    assert view_of(go_on(gadget, "go, B")).notes == ["Ann against Cy"]
    assert advice_on(gadget).title == "Ann (A) against Cy (B): RED +2"


def test_a_long_list_of_names_is_whole():
    gadget = SimulatedGadget(party_files({"guests": LONGEST, "rules": "ultimate"}))
    text = what_to_do.advice(firmware(go_on(gadget, "A")), ENGLISH).text
    assert sum(guest["name"] in text for guest in LONGEST) == 9  # the Reader's team-mates


@pytest.mark.parametrize(
    ("steps", "code"),
    [
        ("", "en"),
        ("A", "ru"),
        ("A, go, go", "ru"),
        ("A, go, go, hold next", "ru"),
        ("A, go, hold go", "en"),
        ("A, go, wait 7", "en"),
        ("C, go, wait 7, next", "ru"),
        (WON, "en"),
        ("hold go, next, next, go", "ru"),
    ],
)
def test_the_guide_speaks_as_the_screen_does(steps, code):
    gadget = party_after(steps)
    assert firmware(gadget).director.language() == code
    on_screen = [meaning for _, meaning in view_of(gadget).hints]
    in_guide = [press.meaning for press in advice_on(gadget).presses]
    assert {words.isascii() for words in on_screen + in_guide} == {code == "en"}


def test_a_team_that_went_home_in_the_lead_is_said_not_to_win():
    files = party_files({"guests": guests(*["Ann", "Bob", "Cy", "Di", "Eve", "Fay"]), "rounds": 2})
    leaving = TO_PLAYERS + ", go, A, next, A, go"
    gadget = go_on(SimulatedGadget(files), f"A, go, A, wait 61, {leaving}")
    assert "unable to win: A." in advice_on(gadget).text
    go_on(gadget, "go, B, wait 61" + ", go, wait 61" * 3)
    assert advice_on(gadget).text.startswith("B wins! Cy, Di\nGone home")


def test_the_evenings_wins_name_all_who_are_level():
    names = [f"Guest {letter}" for letter in "ABCDEFGHIJKLMN"]
    files = party_files(
        {
            "guests": guests(*(f"{name}:{'AB'[at % 2]}" for at, name in enumerate(names))),
            "rounds": 1,
        }
    )
    text = advice_on(go_on(SimulatedGadget(files), "A, go, A, wait 61, go, wait 61")).text
    assert all(f"{name} 1" in text for name in names[::2])
