"""Who sits where, before a game and during one."""

import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mouthful.history.analysis import notes
from mouthful_core import cards, defaults, evening, events, log, options, seating, team_making
from mouthful_core.guests import Guest
from mouthful_core.letter_case import person_key
from mouthful_core.options import LETTERS, Options
from mouthful_core.referee import Referee, new_game
from mouthful_core.replay import Replay
from mouthful_core.rulebooks import ALONE, PAIRS, TWO_TEAMS
from mouthful_gadget.screen import font
from tests.support.strategies import LONG_RUNS, picked, rows_of_bytes


def seats(text):
    return [seating.OUT if letter == "-" else LETTERS.index(letter) for letter in text]


def arranged(letters, rules, buttons=5, latest=(), saved=(), **more):
    settings = defaults.with_defaults({"rules": rules, "team_buttons": buttons} | more)
    kinds = {kind: list(saved) for kind in (PAIRS, TWO_TEAMS, ALONE)}
    return team_making.arrange(guests(letters), settings, list(latest), kinds)


def guests(letters):
    return [Guest(f"g{at}", letter.strip("?")) for at, letter in enumerate(letters)]


@pytest.mark.parametrize(
    ("rules", "letters", "buttons", "expected"),
    [
        ("original", "ABABAB", 5, "ABABAB"),
        ("original", "AAAAABB", 5, "AAAAABB"),
        ("original", "AAAA", 5, "AAAA"),
        ("original", "ACCA", 5, "ABBA"),  # a gap
        ("original", "AAAB", 5, "AABB"),  # a team of one
        ("original", "AABBCC", 2, "AAABBB"),
        ("original", "?????????", 5, "AABBCCDDD"),
        ("original", "?" * 20, 3, "AAAAAABBBBBBBCCCCCCC"),
        ("original", "??", 5, "AAA"),  # somebody else makes up the number
        ("ultimate", "AAABBBCCC", 5, "AAAAABBBB"),
        ("ultimate", "BBBBAA", 5, "BBBBAA"),
        ("challenge", "AABB", 5, "ABCD"),
        ("challenge", "AAABBBCCC", 5, "AAABBBCCC"),
        ("challenge", "????????", 5, "AABBCCDD"),
        ("challenge", "AAAAAA", 5, "AABBCC"),  # somebody has to guess
        ("challenge", "?????", 3, "AABBB"),
        ("challenge", "???", 2, "ABB"),
    ],
)
def test_the_first_seating(rules, letters, buttons, expected):
    assert arranged(letters, rules, buttons) == seats(expected)


def test_a_number_of_teams_counts_for_guests_too():
    assert arranged("????????", "original", teams=2) == seats("AAAABBBB")


@pytest.mark.parametrize(
    ("rules", "latest", "chosen", "expected"),
    [
        ("original", "ABCABC", "ABCABC", "ABCABC"),
        ("ultimate", "ABCABC", "ABCABC", "AAABBB"),  # their own letters, since three are too many
        ("original", "ABCDE-", "ABABAB", "ABABA-"),  # one left during Challenge
        ("original", "ABCDEA", "AB-BAA", "ABBBAA"),  # one came during it
        ("original", "ABCDE-", "ABCABC", "ABAAB-"),  # C would be alone
        ("original", "AA--BB", "AABBCC", "AA--BB"),  # a team has gone home
        ("original", "AAAAAA", "AB--AB", "ABCCAB"),  # two more make a new pair
        ("challenge", "AAAAAA-", "AABBCCD", "AABBCC-"),
        ("challenge", "AAAAAAA-", "AABBCCDD", "AABBCCA-"),  # D is left alone
        ("challenge", "A-ABBB", "", "A-BCDE"),
        ("challenge", "AAABBB", "AABBCC", "AABBCC"),
        ("challenge", "AAABB-", "AABBCC", "ABCDE-"),
        ("challenge", "AAA-A-", "CB--A-", "CBD-A-"),
    ],
)
def test_what_was_chosen_stands_wherever_the_game_allows(rules, latest, chosen, expected):
    assert arranged("AAABBB", rules, 5, seats(latest), seats(chosen)) == seats(expected)


@pytest.mark.parametrize(
    ("rules", "letters", "fault"),
    [
        ("original", "AA--", (seating.TOO_FEW, 3)),
        ("original", "----", (seating.TOO_FEW, 3)),
        ("original", "AAAB", (seating.LONE_PLAYER, 1)),
        ("original", "BBCC", (seating.EMPTY_TEAM, 0)),
        ("original", "A" * 21, (seating.TOO_MANY, 20)),
        ("ultimate", "AABBCC", (seating.TOO_MANY_TEAMS, 2)),
        ("challenge", "ABB", (seating.SHARED_BUTTON, 1)),
        ("challenge", "AAAAAA", (seating.EMPTY_TEAM, 1)),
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

    seated = arranged("?" * count, rules, buttons, latest, chosen)

    assert seating.fault(seated, rules, buttons) is None
    assert [side < 0 for side in seated[: len(latest)]] == [side < 0 for side in latest]


def test_a_shuffle_keeps_the_sizes_and_who_sits_out_and_can_pair_anyone():
    drawn = [team_making.shuffled(seats("AA-BBB"), seed) for seed in range(200)]
    assert {(seating.sizes(each), each[2]) for each in drawn} == {((2, 3), seating.OUT)}
    assert len(set(map(tuple, drawn))) == 10


@pytest.mark.parametrize(
    ("settings", "sizes", "rounds"),
    [
        ({"players": 9, "teams": 3}, (3, 3, 3), 4),
        ({"players": 5, "teams": 4}, (2, 3), 4),
        ({"players": 20}, (4,) * 5, 4),
        ({"players": 19, "teams": 3, "rules": "ultimate"}, (10, 9), 10),
        ({"players": 7, "rules": "challenge"}, (2, 2, 3), 4),
        ({"players": 10, "team_buttons": 2}, (5, 5), 5),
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


def reseat(referee, code, side, *people):
    assert all(referee.play(code, events.seat(side, person), 0) for person in people)


def test_the_next_reader_is_whoever_has_read_least_and_a_newcomer_first():
    referee = Referee(Options("original", 3, 1, rounds=20))
    assert [take_turn(referee) for _ in range(4)] == [0, 1, 2, 0]
    reseat(referee, events.JOIN, 0, 3)
    reseat(referee, events.LEAVE, 0, 0)
    reseat(referee, events.JOIN, 0, 0)  # coming back jumps no queue
    assert [take_turn(referee) for _ in range(5)] == [3, 1, 2, 3, 0]
    assert referee.game.seated(0) == [0, 1, 2, 3]


@pytest.mark.parametrize(("rounds", "readers"), [(0, [0, 2, 4, 3, 1, 2]), (2, [0, 2, 4, 3])])
def test_a_latecomer_takes_nobodys_turn_unless_the_rounds_are_set(rounds, readers):
    referee = Referee(Options("ultimate", 4, 2, rounds=rounds))
    read = [take_turn(referee)]
    reseat(referee, events.JOIN, 0, 4)
    assert referee.game.rounds == len(readers) // 2
    while not referee.game.is_tie_break():
        read.append(take_turn(referee))
    assert read == readers


def test_a_round_that_was_added_for_somebody_goes_when_they_do():
    referee = Referee(Options("ultimate", 4, 2))
    reseat(referee, events.JOIN, 0, 4)
    reseat(referee, events.LEAVE, 0, 1)
    assert referee.game.rounds == 2


def test_a_team_that_goes_home_keeps_its_score_takes_no_turns_and_cannot_win():
    referee = Referee(Options("original", 6, 3, rounds=2))
    for _ in range(9):
        referee.play(events.ADD_POINT, 1, 0)
    take_turn(referee)
    reseat(referee, events.LEAVE, 1, 2, 3)
    referee.play(events.ADD_POINT, 2, 0)
    assert [take_turn(referee) for _ in range(3)] == [4, 1, 5]
    assert (referee.game.scores, referee.game.winners) == ((2, 9, 3), (2,))


def test_with_no_rival_left_there_are_no_face_offs_and_challenge_is_over():
    ultimate, challenge = Referee(Options("ultimate", 4, 2)), Referee(Options("challenge", 2, 2))
    reseat(ultimate, events.LEAVE, 0, 0, 1)
    reseat(challenge, events.LEAVE, 0, 0)
    assert ultimate.play(events.START, 0, 0) and not ultimate.allows(events.DRAW_FACEOFF)
    assert challenge.game.winners == (1,)
    assert not challenge.allows(events.LEAVE, events.seat(1, 1))


def test_a_log_of_version_2_keeps_its_queue_and_its_rounds():
    origin, party = log.Origin("00" * 8, 1, 0, 0, 0, 0), log.Party([""] * 4)
    line_up = Options("ultimate", 4, 2, rounds=2)
    line_up.favours_least_read = False
    header = log.pack_header(log.Header("ab" * 6, origin, line_up, "", party))
    referee = Replay(io.BytesIO(b"MFL\x02" + header[4:])).referee
    take_turn(referee)
    reseat(referee, events.LEAVE, 0, 0)
    reseat(referee, events.JOIN, 0, 0)
    assert [take_turn(referee) for _ in range(3)] == [2, 0, 3]
    assert referee.game.is_tie_break()


def test_the_gadget_and_the_history_agree_on_who_is_one_person():
    letters = [chr(point) for first, last in font.RANGES for point in range(first, last + 1)]
    # No single letter is the other case of these.
    letters = [letter for letter in letters if letter.isalpha() and letter not in "İµſ"]
    for key, other in ((person_key, notes.person_key), (notes.person_key, person_key)):
        by_key = {}
        assert all(by_key.setdefault(key(each), other(each)) == other(each) for each in letters)


def test_back_takes_back_the_guess_and_not_the_latecomer():
    referee = Referee(Options("original", 4, 2))
    take_turn(referee)
    referee.play(events.JOIN, events.seat(0, 4), 0)
    referee.play(events.LEAVE, events.seat(0, 0), 0)

    assert referee.play(events.UNDO, 0, 0)
    assert (referee.game.scores, referee.game.seated(0)) == ((0, 0), [1, 4])
    assert referee.play(events.UNDO, 0, 0)
    assert (referee.game.turns, referee.game.person_reading()) == (0, 4)


_CODES = (*range(1, 19), *range(32, 45), *(events.START, events.BUZZER, events.TIME_UP) * 3)


@pytest.mark.parametrize("rules", options.RULES)
@LONG_RUNS
@given(rows=rows_of_bytes(3, 1500))
def test_any_events_keep_somebody_seated_and_every_dropped_card_out_of_hand(rules, rows):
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
        assert [set(game.seated(side)) for side in (0, 1)] == seated and any(seated)
        assert all(seated[side] for side in game.winners)
        assert not game.is_between_turns() or seated[game.side]
        assert game.reader() >= 1
        assert not (game.card and game.card.place in dropped and code != events.DEAL)

    again = new_game(line_up)
    for event in archive + referee.recent_events():
        again.apply(*event)
    for name in ("scores", "queues", "winners", "side", "rounds", "turns_by_person"):
        assert getattr(again, name) == getattr(referee.game, name)


def test_a_log_holds_its_names_its_teams_and_its_evening():
    line_up, origin = Options("free", 5, 2, sizes=(3, 2)), log.Origin("00" * 8, 1, 0, 0, 0, 0)
    party = log.Party(["Галина", "Zoë", "", "=A1", "Lev"], evening=3)
    data = log.pack_header(log.Header("ab" * 6, origin, line_up, "", party))
    data += log.pack_seating(events.JOIN, events.seat(1, 5), "Дима")

    read = Replay(io.BytesIO(data))

    assert data[:4] == b"MFL\x03" and not read.damage
    assert (read.header.options.sizes, read.header.party.evening) == ((3, 2), 3)
    assert [read.people[person] for person in read.referee.game.seated(1)] == ["=A1", "Lev", "Дима"]


def test_an_evening_is_ranked_by_wins_then_the_share_won_then_draws():
    records = {}
    evening.count(records, [["Ann", "Bob"], ["Cy", ""]], [0])
    evening.count(records, [["Ann"], ["Di"], ["Cy"]], [1, 2])
    evening.count(records, [["Ed"], ["Flo"]], [0])

    assert not (evening.is_contest(1, [0]) or evening.is_contest(2, []))
    assert records["Ann"] == (1, 0, 2) and records["Cy"] == (0, 1, 2)
    assert evening.standings(records) == [
        (1, "Bob"),
        (1, "Ed"),
        (3, "Ann"),
        (4, "Cy"),
        (4, "Di"),
        (6, "Flo"),
    ]
