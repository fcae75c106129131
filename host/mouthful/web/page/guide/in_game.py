"""What to do now in a game. A press is named only if the rules allow its move."""

from collections.abc import Iterator

from mouthful.languages import Language
from mouthful.web.page.guide import people, rules
from mouthful.web.page.guide.advice import Advice, Press, letters, lines, sentences
from mouthful_core import cards, challenge, events, timed
from mouthful_core.game import OVER, READY, Game
from mouthful_core.options import LETTERS
from mouthful_gadget.game.match import Match
from mouthful_gadget.scenes.play import Play, scores_by_letter
from mouthful_gadget.screen.view import View

_TIMED_TEXTS = {
    timed.PAUSED: "paused",
    timed.BUZZED: "buzzed",
    timed.FACEOFF_DRAWN: "faceoff_drawn",
    timed.FACEOFF: "faceoff",
}


def advice(scene: Play, view: View, has_screen: bool, language: Language) -> Advice:
    """`view` is the scene's own."""
    say, match, game = language.say, scene.match, scene.match.game
    if game.phase == OVER:
        title, text = say("play.over"), _ending(match, language)
        presses = [Press("GO", say("guide.press.home"))]
    elif isinstance(game, challenge.ChallengeGame):
        title, text = _task_title(match, game, language), _task_text(game, language)
        presses = _task_presses(game, has_screen, language)
    else:
        title, text = people.reader(match, language), _timed_text(game, language)
        presses = _timed_presses(game, language)
    corner = " ".join(scores_by_letter(game))
    if scene.just_dropped:
        title, text = view.title, sentences(language, "dropped")
    elif scene.last_cards:
        title, corner, text = view.title, view.corner, sentences(language, "last_cards")
    elif game.phase == READY:
        text = lines(people.company(match, language), text)
    presses += [*_up_to_scene(scene, view, language), *_menu(match, language)]
    return Advice(title, corner, text, presses)


def _up_to_scene(scene: Play, view: View, language: Language) -> Iterator[Press]:
    """Paging through cards and dropping one are no moves, and only the scene knows of them."""
    is_paging = scene.is_calm() or scene.last_cards
    for button, meaning in view.hints:
        if button == scene.say("hint.hold", button="NEXT") and meaning == scene.say("hint.drop"):
            yield Press("NEXT", language.say("guide.press.hold_drop"), is_hold=True)
        elif button == "BACK" and scene.just_dropped:
            yield Press(button, language.say("guide.press.keep"))
        elif button == "BACK" or (button == "NEXT" and is_paging):
            yield Press(button, meaning)


def _menu(match: Match, language: Language) -> list[Press]:
    """It is named when the table has time for it, and where it is the only way to drop a card."""
    game = match.game
    is_at_rest = game.phase in (READY, timed.PAUSED)
    may_drop = match.may_drop() and (game.card or match.last_turn_cards())
    uses = {
        "join": game.phase == READY and match.could_deal and any(match.people),
        "drop": game.options.rulebook.has_tasks and may_drop,
        "game_menu": is_at_rest,
    }
    told = [language.say(f"guide.press.{key}") for key, is_of_use in uses.items() if is_of_use]
    return [Press("GO", ", ".join(told), is_hold=True)] if told else []


def _ending(match: Match, language: Language) -> str:
    result = f"{_result(match.game, language)} {people.winners(match, language)}".strip()
    return lines(result, people.evening(match, language), language.say("guide.over"))


def _result(game: Game, language: Language) -> str:
    if game.options.sides == 1:
        return language.say("play.score", score=game.scores[0])
    key = "play.draw" if len(game.winners) > 1 else "play.wins"
    return language.say(key, who=letters(game.winners, ", "))


def _round(game: Game, language: Language) -> str:
    key = "board.tie_break" if game.is_tie_break() else "board.round"
    return language.say(key, round=game.round, rounds=game.options.rounds) + "."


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


def _timed_presses(game: Game, language: Language) -> list[Press]:
    allows, reader = game.allows, LETTERS[game.side]
    may_guess = allows(events.GUESS, game.side)
    return _possible(
        language,
        (allows(events.START) and "GO", "start_clock"),
        (may_guess and reader, "guessed"),
        (may_guess and not game.card and game.options.rulebook.has_bonus and reader, "hold_bonus"),
        (allows(events.PASS) and "NEXT", "pass"),
        (allows(events.DRAW_FACEOFF) and "NEXT", "faceoff_drawn"),
        (allows(events.PAUSE) and "GO", "pause"),
        (allows(events.RESUME) and "GO", "go_on"),
        (allows(events.BEGIN) and "GO", "begin"),
        (allows(events.BEGIN, 1) and "NEXT", "other_phrase"),
        (_who_may(game, events.WIN), "guessed_first"),
    )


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
    if game.phase == challenge.REPLAY_DUE:
        return sentences(language, "replay")
    marked = language.say(f"frame.{frame}.marked", who=letters(game.marks, ", "))
    if game.phase == challenge.DUEL_WON:
        return marked
    if game.marks:
        return f"{marked}\n{sentences(language, 'marked')}"
    return sentences(language, "task", f"frame.{frame}")


def _task_presses(
    game: challenge.ChallengeGame, has_screen: bool, language: Language
) -> list[Press]:
    allows, card, is_drawn = game.allows, game.card, game.phase == challenge.DRAWN
    return _possible(
        language,
        (allows(events.START) and "GO", "draw"),
        (allows(events.NEXT_FRAME) and "NEXT", "other_frame"),
        (allows(events.MORE_POINTS) and "NEXT", "hold_points"),
        (is_drawn and card is not None and card.text_count > 1 and "NEXT", "other_task"),
        (_who_may(game, events.OPPONENT), "opponent"),
        (allows(events.BEGIN) and "GO", "begin"),
        (_who_may(game, events.WIN), "won_duel"),
        (_who_may(game, events.MARK), f"mark_{cards.KIND_NAMES[game.frame]}"),
        (allows(events.SCORE) and "GO", "score" if game.marks else "score_nobody"),
        (_who_may(game, events.REMATCH), "hold_rematch"),
        (game.phase == challenge.TASK and card is not None and has_screen and "NEXT", "hide"),
    )


def _who_may(game: Game, move: int) -> str:
    return letters(side for side in range(game.options.sides) if game.allows(move, side))


def _possible(language: Language, *rows: tuple[str | bool, str]) -> list[Press]:
    """Each row has its buttons, if any will do now, and its words' key. A hold's says so."""
    return [
        Press(str(buttons), language.say(f"guide.press.{key}"), key.startswith("hold_"))
        for buttons, key in rows
        if buttons
    ]
