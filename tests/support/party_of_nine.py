"""Nine people from 8 to 75, with no settings but their names, and twenty in-jokes from a chat."""

import re

from tests.support.simulated import DATA, to_game

PARTY = DATA / "party-of-nine"
_TO_ORIGINAL = to_game("original", after="challenge").replace(", ", "\n")
SCRIPT = (PARTY / "script.txt").read_text("utf-8").replace("# Round to Original.", _TO_ORIGINAL)
JOKES = set((PARTY / "chat.txt").read_text("utf-8").splitlines())
RUSSIAN_READERS = ("Галина", "Виктор")
# Of the first game. Dmitri comes after its first round, and Tom and Olga leave after its second.
READERS = "Галина Mia Tom Sasha Виктор Leo Olga Dmitri Галина Mia Anna Виктор Leo Sasha".split()  # noqa: SIM905


def readers(game):
    """Of a game as it is exported."""
    return list({move["turn"]: move["reader"] for move in game["moves"]}.values())


def check_cards(games):
    """Each Reader can read all of theirs, and none comes twice."""
    moves = [move for game in games for move in game["moves"] if move["text"]]
    for move in moves:
        assert bool(re.search("[а-я]", move["text"])) == (move["reader"] in RUSSIAN_READERS), move
    texts = [move["text"] for move in moves]
    assert len(set(texts)) == len(texts)
    assert 15 <= len(JOKES & set(texts)) < len(texts) / 2, "in-jokes, among the bundled cards"


def check_first_game(game):
    assert readers(game) == READERS
    assert (game["joined"], game["left"]) == (["D3"], ["C1", "C2"])
    assert game["scores"][2] >= 18 and game["winners"] == ["B"]
    assert [move["reader"] for move in game["moves"] if move["action"] == "dropped"] == ["Галина"]
    leos = [move["action"] for move in game["moves"] if move["turn"] == 6]
    assert leos == ["missed", "guessed", "guessed", "missed"]
