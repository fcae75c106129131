"""What each of the page's buttons says that it does now, and the holds as plain choices."""

from typing import NamedTuple

from mouthful import languages
from mouthful.languages import Language
from mouthful.web.page.guide.presses import OPEN_A_MENU, meaning, own_buttons
from mouthful_gadget.buttons import BUTTON_NAMES, GO
from mouthful_gadget.gadget import Gadget
from mouthful_gadget.scenes import Action
from mouthful_gadget.scenes.play import Play

# A button is read by itself, so it needs a word or two more than a hint. Any other has the hint's.
_LABELS = {
    "hint.more": "next",
    "hint.keep": "keep",
    "home.other_game": "other_game",
    "timed.start_clock": "start_clock",
    "timed.right": "got_it",
    "timed.guessed_first": "got_it_first",
    "timed.other_phrase": "other_phrase",
    "task.other_frame": "other_frame",
    "task.other_task": "other_task",
    "task.rival": "rival",
    "test.buttons.question": "test",
}
# As the page's orders name them.
_NAMES = [name.lower() if button >= GO else name for button, name in enumerate(BUTTON_NAMES)]


class Controls(NamedTuple):
    labels: dict[str, str]  # by button. One that has none does nothing when it is tapped.
    holds: list[tuple[str, list[str]]]  # the words for each, and the buttons that do it


def controls(firmware: Gadget | None, language: Language) -> Controls:
    if firmware is None:
        return Controls({}, [])
    if firmware.is_dark:
        return Controls(dict.fromkeys(_NAMES, language.say("guide.label.wake")), [])
    found = Controls({}, [])
    actions = list(own_buttons(firmware.director.scene.actions()))
    tapped = {action.key for action, _ in actions if not action.is_hold}
    for action, buttons in actions:
        names = [_NAMES[button] for button in buttons]
        if not action.is_hold:
            own = _LABELS.get(action.key)
            label = _capitalised(language.say(f"guide.label.{own}" if own else action.key))
            found.labels.update(dict.fromkeys(names, label))
        elif action.key not in tapped:
            found.holds.append((_capitalised(_hold_words(action, firmware, language)), names))
    return found


def _hold_words(action: Action, firmware: Gadget, language: Language) -> str:
    if isinstance(firmware.director.scene, Play) and action.key in OPEN_A_MENU:
        # The menu is the host's, so the way to it is in the menu's language too.
        hosts = languages.load(firmware.storage.settings.values["language"])
        return hosts.say("guide.label.game_menu")
    return meaning(action, firmware, language)


def _capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]
