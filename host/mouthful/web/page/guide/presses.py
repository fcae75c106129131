"""The page's words for a scene's actions."""

from collections.abc import Iterator

from mouthful.languages import Language
from mouthful.web.page.guide.advice import Press
from mouthful_gadget.buttons import BUTTON_NAMES
from mouthful_gadget.gadget import Gadget
from mouthful_gadget.scenes import Action
from mouthful_gadget.scenes.dialogs.game_menu import GameMenu
from mouthful_gadget.scenes.play import Play

# The page has room for fuller words than the screen. Any other action has the screen's.
_FULLER_WORDS = {
    "home.team_starts": "team_starts",
    "home.player_starts": "player_starts",
    "home.set_up": "set_up",
    "home.other_game": "other_game",
    "hint.menu": "menu",
    "hint.start": "begin",
    "hint.go_on": "go_on",
    "hint.drop": "hold_drop",
    "hint.keep": "keep",
    "hint.home": "home",
    "hint.add": "add",
    "timed.start_clock": "start_clock",
    "timed.right": "guessed",
    "timed.bonus_hint": "hold_bonus",
    "timed.pass": "pass",
    "timed.pause": "pause",
    "timed.faceoff_hint": "faceoff_drawn",
    "timed.other_phrase": "other_phrase",
    "timed.guessed_first": "guessed_first",
    "timed.strike": "strike",
    "timed.credit": "credit",
    "play.draw_card": "draw",
    "play.go_first": "go_first",
    "task.other_frame": "other_frame",
    "task.points": "hold_points",
    "task.other_task": "other_task",
    "task.rival": "opponent",
    "task.score": "score",
    "task.score_nobody": "score_nobody",
    "task.rematch": "hold_rematch",
    "task.hide": "hide",
    "task.show": "hide",
    "frame.red.mark": "won_duel",
    "frame.green.mark": "mark_green",
    "frame.yellow.mark": "mark_yellow",
    "frame.orange.mark": "mark_orange",
    "frame.blue.mark": "mark_blue",
    "frame.purple.mark": "mark_purple",
}
OPEN_A_MENU = ("hint.menu", "hint.end")
# The items of a game's menu that the page names, so that people know to look there.
_MENU_ITEMS = {"players": "join", "drop": "drop", "end": "game_menu"}


def presses(firmware: Gadget, language: Language) -> list[Press]:
    return [
        Press(
            " ".join(BUTTON_NAMES[button] for button in buttons),
            meaning(action, firmware, language),
            action.is_hold,
        )
        for action, buttons in own_buttons(firmware.director.scene.actions())
    ]


def own_buttons(actions: list[Action]) -> Iterator[tuple[Action, list[int]]]:
    """Yields each action with the buttons that do it. Where two name one press, the later holds."""
    by_press = {(button, each.is_hold): each for each in actions for button in each.buttons}
    for action in actions:
        if own := [each for each in action.buttons if by_press[each, action.is_hold] is action]:
            yield action, own


def meaning(action: Action, firmware: Gadget, language: Language) -> str:
    scene, say = firmware.director.scene, language.say
    if isinstance(scene, Play) and action.key in OPEN_A_MENU:
        items = GameMenu(scene.say, firmware.storage.settings, scene.match).choosable()
        return ", ".join(
            say(f"guide.press.{words}") for item, words in _MENU_ITEMS.items() if item in items
        )
    fuller = _FULLER_WORDS.get(action.key)
    return say(f"guide.press.{fuller}" if fuller else action.key)
