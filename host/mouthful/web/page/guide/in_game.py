"""What the guide says is happening in a game."""

from mouthful.languages import Language
from mouthful.web.page.guide import people, rules
from mouthful.web.page.guide.advice import Situation, letters, lines, sentences
from mouthful_core import cards, challenge, timed
from mouthful_core.game import OVER, PAUSED, READY, Game
from mouthful_gadget.game.match import Match
from mouthful_gadget.scenes.play import Play
from mouthful_gadget.scenes.scoreboard import scores_by_letter
from mouthful_gadget.screen.view import View

_TIMED_TEXTS = {
    PAUSED: "paused",
    timed.BUZZED: "buzzed",
    timed.FACEOFF_DRAWN: "faceoff_drawn",
    timed.FACEOFF: "faceoff",
}


def situation(scene: Play, view: View, language: Language) -> Situation:
    """`view` is the scene's own."""
    match, game = scene.match, scene.match.game
    corner = " ".join(scores_by_letter(game))
    if scene.just_dropped:
        return view.title, corner, sentences(language, "dropped")
    if scene.last_cards:
        return view.title, view.corner, sentences(language, "last_cards")
    if game.phase == OVER:
        return language.say("play.over"), corner, _ending(match, language)
    if isinstance(game, challenge.ChallengeGame):
        title, text = _task_title(match, game, language), _task_text(game, language)
    else:
        title, text = people.reader(match, language), _timed_text(game, language)
    if game.phase == READY:
        text = lines(people.company(match, language), _gone_home(game, language), text)
    return title, corner, text


def _gone_home(game: Game, language: Language) -> str:
    """Such a side keeps its score, so a winner with less would look like a mistake."""
    gone = [side for side in range(game.options.sides) if side not in game.sides_from(0)]
    return language.say("guide.gone_home", who=letters(gone, ", ")) if gone else ""


def _ending(match: Match, language: Language) -> str:
    result = f"{_result(match.game, language)} {people.winners(match)}".strip()
    washing = sentences(language, "over") if match.game.options.rulebook.has_mouthpieces else ""
    wins = (
        sentences(language, "same_evening") if match.may_add() else people.evening(match, language)
    )
    return lines(result, _gone_home(match.game, language), wins, washing)


def _result(game: Game, language: Language) -> str:
    if game.options.sides == 1:
        return language.say("play.score", score=game.scores[0])
    key = "play.draw" if len(game.winners) > 1 else "play.wins"
    return language.say(key, who=letters(game.winners, ", "))


def _round(game: Game, language: Language) -> str:
    key = "board.tie_break" if game.is_tie_break() else "board.round"
    return language.say(key, round=game.round, rounds=game.rounds) + "."


def _timed_text(game: Game, language: Language) -> str:
    rulebook = game.options.rulebook
    if game.phase == READY:
        opening = rules.in_short(rulebook, language) if game.round == 1 else _round(game, language)
        return f"{opening} {sentences(language, 'ready')}"
    if game.phase != timed.RUNNING:
        return sentences(language, _TIMED_TEXTS[game.phase])
    if game.card:
        return sentences(language, "running_dealt")
    return f"{sentences(language, 'running_paper')} {rules.passing(rulebook, language)}"


def _task_title(match: Match, game: challenge.ChallengeGame, language: Language) -> str:
    say, performer = language.say, people.performer(match, game, game.side)
    if game.phase == READY:
        return say("task.performer", who=performer)
    if game.opponent != challenge.NOBODY:
        duel = "board.duel_by_name" if any(match.people) else "board.duel"
        performer = say(duel, side=performer, opponent=people.performer(match, game, game.opponent))
    frame = say(f"frame.{cards.KIND_NAMES[game.frame]}.name")
    return f"{performer}: {frame} {game.points:+}"


def _task_text(game: challenge.ChallengeGame, language: Language) -> str:
    frame = cards.KIND_NAMES[game.frame]
    if game.phase == READY:
        return f"{_round(game, language)} {sentences(language, 'task_ready')}"
    if game.phase == challenge.DRAWN:
        return sentences(language, "drawn_dealt" if game.card else "drawn_paper", f"frame.{frame}")
    if game.phase == PAUSED:
        return sentences(language, "paused")
    if game.phase == challenge.REPLAY_DUE:
        return sentences(language, "replay")
    marked = language.say(f"frame.{frame}.marked", who=letters(game.marks, ", "))
    if game.phase == challenge.DUEL_WON:
        return marked
    if game.marks:
        return f"{marked}\n{sentences(language, 'marked')}"
    return sentences(language, "task", f"frame.{frame}")
