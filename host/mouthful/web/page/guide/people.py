"""Who is who in a game. A name keeps its letter, which is the button to press."""

from mouthful.languages import Language
from mouthful_core.challenge import ChallengeGame
from mouthful_core.options import LETTERS
from mouthful_gadget.game.match import Match


def reader(match: Match, language: Language) -> str:
    game, name = match.game, match.reader_name()
    if name:
        return language.say("timed.reads", who=name, team=LETTERS[game.side])
    return language.say("board.team", side=LETTERS[game.side], reader=game.reader())


def performer(match: Match, game: ChallengeGame, side: int) -> str:
    name = match.people[game.person_for(side)]
    return f"{name} ({LETTERS[side]})" if name else LETTERS[side]


def company(match: Match, language: Language) -> str:
    """A sentence on those who share the Reader's letter, if any of them has a name."""
    game = match.game
    others = [name for name in match.teams()[game.side] if name and name != match.reader_name()]
    key = "guide.not_guessing" if game.options.rulebook.has_tasks else "guide.guessing"
    return language.say(key, names=", ".join(others)) if others else ""


def winners(match: Match) -> str:
    teams = match.teams()
    return ", ".join(name for side in match.game.winners for name in teams[side] if name)


def evening(match: Match, language: Language) -> str:
    wins = [f"{name} {record[0]}" for _, name, record in match.standings() if record[0]]
    return f"{language.say('play.evening')}: {', '.join(wins)}." if wins else ""
