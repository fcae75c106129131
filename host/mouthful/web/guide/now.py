"""What to do now, in whichever scene the gadget is."""

from mouthful.languages import Language
from mouthful.web.guide import in_game, rules
from mouthful.web.guide.advice import Advice, Press, letters, sentences
from mouthful_core.options import LETTERS, Options
from mouthful_gadget.gadget import Gadget
from mouthful_gadget.scenes.home import Home
from mouthful_gadget.scenes.play import Play
from mouthful_gadget.screen.view import View
from mouthful_gadget.storage.settings import Settings


def advice(firmware: Gadget | None, language: Language) -> Advice:
    """`firmware` is None while the gadget is switched off."""
    say = language.say
    if firmware is None:
        return Advice(say("page.off"), "", say("guide.off"), [])
    if firmware.is_dark:
        wake = Press("GO", say("guide.press.wake"))
        return Advice(say("guide.asleep_title"), "", say("guide.asleep"), [wake])
    scene, has_screen = firmware.director.scene, bool(firmware.condition.screen_chip())
    if isinstance(scene, Play):
        return in_game.advice(scene, has_screen, language)
    if isinstance(scene, Home):
        return _at_home(scene.view(0), firmware.storage.settings, has_screen, language)
    return _as_on_screen(scene.view(0))


def line_up_shown(firmware: Gadget) -> Options:
    match = firmware.director.match
    return match.game.options if match else firmware.storage.settings.line_up()


def _at_home(view: View, settings: Settings, has_screen: bool, language: Language) -> Advice:
    say, line_up = language.say, settings.line_up()
    deals = has_screen and settings.decks_in_play(line_up)
    cards = sentences(language, "home_dealt" if deals else "home_paper")
    start = "guide.press.team_starts" if line_up.rulebook.has_teams else "guide.press.player_starts"
    return Advice(
        view.body,
        f"{view.title} ({view.corner})" if view.corner else view.title,
        f"{rules.in_short(line_up.rulebook, language)} {cards}",
        [
            Press(letters(range(line_up.sides)), say(start)),
            Press("NEXT", say("guide.press.other_game")),
            Press("GO", say("guide.press.set_up")),
            Press("GO", say("guide.press.menu"), is_hold=True),
        ],
    )


def _as_on_screen(view: View) -> Advice:
    """Set-up and the menus explain themselves, and have words even when there is no screen."""
    remarks = [meaning for button, meaning in view.hints if not button]
    presses = [Press(_spelt_out(button), meaning) for button, meaning in view.hints if button]
    text = "\n".join(filter(None, (view.body, " ".join(view.notes), *remarks)))
    return Advice(view.title, view.corner, text, presses)


def _spelt_out(buttons: str) -> str:
    """The screen's "A-C" is "A B C"."""
    first, dash, last = buttons.partition("-")
    return letters(range(LETTERS.index(first), LETTERS.index(last) + 1)) if dash else buttons
