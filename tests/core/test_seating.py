"""Who sits where, before a game and during one."""

import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mouthful_core import cards, defaults, evening, events, log, options, seating
from mouthful_core.guests import Guest
from mouthful_core.options import LETTERS, Options
from mouthful_core.referee import Referee, new_game
from mouthful_core.replay import Replay
from tests.support.strategies import LONG_RUNS, picked, rows_of_bytes


def seats(text):
    return [seating.OUT if letter == "-" else LETTERS.index(letter) for letter in text]


def guests(letters):
    return [Guest(f"g{at}", letter.strip("?")) for at, letter in enumerate(letters)]


@pytest.mark.parametrize(
    ("rules", "letters", "buttons", "expected"),
    [
        ("original", "ABABAB", 5, "ABABAB"),
        ("original", "AAAAABB", 5, "AAAAABB"),
        ("original", "AAAA", 5, "AAAA"),
        ("original", "AACC", 5, "AABB"),  # a gap
        ("original", "AAAB", 5, "AABB"),  # a team of one
        ("original", "AABBCC", 2, "AAABBB"),
        ("original", "?????????", 5, "AABBCCDDD"),
        ("original", "?" * 20, 3, "AAAAAABBBBBBBCCCCCCC"),
        ("original", "??", 5, "AAA"),  # somebody else makes up the number
        ("ultimate", "AAABBBCCC", 5, "AAAAABBBB"),
        ("ultimate", "BBBBAA", 5, "BBBBAA"),
        ("challenge", "AABB", 5, "ABCD"),
        ("challenge", "AAABBBCCC", 5, "ABCDEABCD"),
        ("challenge", "?????", 3, "ABCAB"),
    ],
)
def test_the_first_seating(rules, letters, buttons, expected):
    assert seating.arrange(guests(letters), rules, buttons, [], []) == seats(expected)


@pytest.mark.parametrize(
    ("rules", "latest", "chosen", "expected"),
    [
        ("original", "ABCABC", "ABCABC", "ABCABC"),
        ("ultimate", "ABCABC", "ABCABC", "AAABBB"),  # their own letters, since three are too many
        ("original", "ABCDE-", "ABABAB", "ABABA-"),  # one left during Challenge
        ("original", "ABCDEA", "AB-BAA", "ABBBAA"),  # one came during it
        ("original", "ABCDE-", "ABCABC", "AAABB-"),  # C would be alone
        ("challenge", "A-ABBB", "", "A-BCDE"),
        ("challenge", "AAABBB", "AABBCC", "AABBCC"),
        ("challenge", "AAABB-", "AABBCC", "ABCDE-"),
    ],
)
def test_what_was_chosen_stands_wherever_the_game_allows(rules, latest, chosen, expected):
    arranged = seating.arrange(guests("AAABBB"), rules, 5, seats(latest), seats(chosen))
    assert arranged == seats(expected)


@pytest.mark.parametrize(
    ("rules", "letters", "fault"),
    [
        ("original", "AA--", (seating.TOO_FEW, 3)),
        ("original", "----", (seating.TOO_FEW, 3)),
        ("original", "AAAB", (seating.LONE_PLAYER, 1)),
        ("original", "BBCC", (seating.EMPTY_TEAM, 0)),
        ("original", "A" * 21, (seating.TOO_MANY, 20)),
        ("ultimate", "AABBCC", (seating.TOO_MANY_TEAMS, 2)),
        ("challenge", "AA", (seating.EMPTY_TEAM, 1)),
        ("challenge", "AB", None),
    ],
)
def test_why_a_game_cannot_begin(rules, letters, fault):
    assert seating.fault(seats(letters), rules, 5) == fault


@given(st.data(), st.sampled_from(options.RULES), st.integers(2, 5))
def test_any_history_of_choices_gives_a_seating_that_can_play(data, rules, buttons):
    count = data.draw(st.integers(1, 20))
    anywhere = st.lists(st.integers(-1, 4), min_size=count, max_size=20).filter(
        lambda sides: max(sides) >= 0
    )
    latest, chosen = data.draw(anywhere), data.draw(anywhere)

    arranged = seating.arrange(guests("?" * count), rules, buttons, latest, chosen)

    assert seating.fault(arranged, rules, buttons) is None
    assert [side < 0 for side in arranged[: len(latest)]] == [side < 0 for side in latest]


def test_a_shuffle_keeps_the_sizes_and_who_sits_out_and_can_pair_anyone():
    drawn = [seating.shuffled(seats("AA-BBB"), seed) for seed in range(200)]
    assert {(seating.sizes(each), each[2]) for each in drawn} == {((2, 3), seating.OUT)}
    assert len(set(map(tuple, drawn))) == 10


@pytest.mark.parametrize(
    ("settings", "sizes", "rounds"),
    [
        ({"players": 9, "teams": 3}, (3, 3, 3), 4),
        ({"players": 5, "teams": 4}, (2, 3), 4),
        ({"players": 20}, (4,) * 5, 4),
        ({"players": 19, "teams": 3, "rules": "ultimate"}, (10, 9), 10),
        ({"players": 7, "rules": "challenge"}, (2, 2, 1, 1, 1), 4),
    ],
)
def test_teams_without_a_guest_list(settings, sizes, rounds):
    line_up = options.line_up(defaults.with_defaults(settings))
    assert (line_up.sizes, line_up.rounds) == (sizes, rounds)


def take_turn(referee):
    """Returns who read."""
    person = referee.game.person_reading()
    for code in (events.START, events.GUESS, events.BUZZER, events.TIME_UP):
        assert referee.play(code, referee.game.side * (code == events.GUESS), 0)
    return person


def test_ultimate_lasts_until_the_largest_team_has_all_read():
    referee = Referee(Options("ultimate", 6, 2, sizes=(2, 4)))
    assert [take_turn(referee) for _ in range(8)] == [0, 2, 1, 3, 0, 4, 1, 5]
    assert referee.game.is_tie_break()


def test_a_newcomer_reads_next_and_nobody_loses_their_place():
    referee = Referee(Options("original", 4, 2, rounds=9))
    take_turn(referee)
    assert referee.play(events.JOIN, events.seat(0, 4), 0)
    assert referee.play(events.LEAVE, events.seat(1, 2), 0)
    assert not referee.play(events.LEAVE, events.seat(1, 3), 0)

    assert [take_turn(referee) for _ in range(7)] == [3, 4, 3, 1, 3, 0, 3]
    assert (referee.game.seated(0), referee.game.seated(1)) == ([0, 1, 4], [3])
    assert referee.game.reader() == 3


def test_back_takes_back_the_guess_and_not_the_latecomer():
    referee = Referee(Options("original", 4, 2))
    take_turn(referee)
    referee.play(events.JOIN, events.seat(0, 4), 0)
    referee.play(events.LEAVE, events.seat(0, 0), 0)

    assert referee.play(events.UNDO, 0, 0)
    assert (referee.game.scores, referee.game.seated(0)) == ((0, 0), [1, 4])
    assert referee.play(events.UNDO, 0, 0)
    assert (referee.game.turns, referee.game.person_reading()) == (0, 4)


_CODES = (*range(1, 15), *range(32, 45), *(events.START, events.BUZZER, events.TIME_UP) * 3)


@pytest.mark.parametrize("rules", options.RULES)
@LONG_RUNS
@given(rows=rows_of_bytes(3, 1500))
def test_any_events_keep_every_side_seated_and_every_dropped_card_out_of_hand(rules, rows):
    line_up, archive = Options(rules, 5, 2, rounds=20), []
    referee = Referee(line_up, archive)
    seated, dropped = [{0, 1}, {2, 3, 4}], []
    if line_up.sizes == (3, 2):
        seated = [{0, 1, 2}, {3, 4}]
    for place, (first, second, third) in enumerate(rows, 1):
        code, side, person = picked(_CODES, first), second % 2, third % 7
        argument, number, card = side, 1000, referee.game.card
        if code == events.DEAL:
            argument, number = cards.face_of(cards.pack(second % 9, 1, "", ("aa",))), place
        elif code == events.DROP:
            argument, number = 0, card.place if card else max(0, place - third)
        elif code in (events.JOIN, events.LEAVE):
            argument = events.seat(side, person)
        if not referee.play(code, argument, number):
            continue
        if code in (events.JOIN, events.LEAVE):
            seated[side] ^= {person}
        dropped = (
            dropped[:-1] if code == events.UNDROP else dropped + [number] * (code == events.DROP)
        )
        game = referee.game
        assert [set(game.seated(side)) for side in (0, 1)] == seated and all(seated)
        assert game.reader() >= 1
        assert not (game.card and game.card.place in dropped and code != events.DEAL)

    again = new_game(line_up)
    for event in archive + referee.recent_events():
        again.apply(*event)
    assert (again.scores, again.queues) == (referee.game.scores, referee.game.queues)


def test_a_log_holds_its_names_its_teams_and_its_evening():
    line_up, origin = Options("free", 5, 2, sizes=(3, 2)), log.Origin("00" * 8, 1, 0, 0, 0, 0)
    party = log.Party(["Галина", "Zoë", "", "=A1", "Lev"], evening=3)
    data = log.pack_header(log.Header("ab" * 6, origin, line_up, "", party))
    data += log.pack_seating(events.JOIN, events.seat(1, 5), "Дима")

    read = Replay(io.BytesIO(data))

    assert data[:4] == b"MFL\x02" and not read.damage
    assert (read.header.options.sizes, read.header.party.evening) == ((3, 2), 3)
    assert [read.people[person] for person in read.referee.game.seated(1)] == ["=A1", "Lev", "Дима"]


def test_an_evening_is_ranked_by_wins_then_the_share_won_then_draws():
    records = {}
    evening.count(records, [["Ann", "Bob"], ["Cy", ""]], [0])
    evening.count(records, [["Ann"], ["Di"], ["Cy"]], [1, 2])
    evening.count(records, [["Ed"], ["Flo"]], [0])
    evening.count(records, [["Flo", "Cy"]], [0])  # no rival
    evening.count(records, [["Flo"], ["Cy"]], [])  # not finished

    assert records["Ann"] == [1, 0, 2] and records["Cy"] == [0, 1, 2]
    assert evening.standings(records) == [
        (1, "Bob"),
        (1, "Ed"),
        (3, "Ann"),
        (4, "Cy"),
        (4, "Di"),
        (6, "Flo"),
    ]
