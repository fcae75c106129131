"""What to do now, in whichever scene the gadget is."""

from mouthful.languages import Language
from mouthful.web.page.guide import in_game, rules
from mouthful.web.page.guide.advice import Advice, Press, Situation, lines, sentences
from mouthful.web.page.guide.presses import presses
from mouthful_core.options import Options
from mouthful_gadget.gadget import Gadget
from mouthful_gadget.scenes.dialogs.game_menu import Scores
from mouthful_gadget.scenes.home import Home
from mouthful_gadget.scenes.play import Play
from mouthful_gadget.scenes.scoreboard import team_rows
from mouthful_gadget.screen.view import View


def advice(firmware: Gadget | None, language: Language) -> Advice:
    """`firmware` is None while the gadget is switched off."""
    say = language.say
    if firmware is None:
        return Advice(say("page.off"), "", say("guide.off"), [])
    if firmware.is_dark:
        wake = Press("GO", say("guide.press.wake"))
        return Advice(say("guide.asleep_title"), "", say("guide.asleep"), [wake])
    return Advice(*_situation(firmware, language), presses(firmware, language))


def line_up_shown(firmware: Gadget) -> Options:
    match = firmware.director.match
    return match.game.options if match else firmware.storage.settings.line_up()


def _situation(firmware: Gadget, language: Language) -> Situation:
    scene, view = firmware.director.scene, firmware.director.view(0)
    if isinstance(scene, Play):
        return in_game.situation(scene, view, language)
    if isinstance(scene, Home):
        return _at_home(view, firmware, language)
    # A dialog explains itself, and has words even when there is no screen.
    # On the screen, the teams' rows under the scores take turns.
    notes = team_rows(scene.match) if isinstance(scene, Scores) else [" ".join(view.notes)]
    return view.title, view.corner, lines(view.body, *notes)


def _at_home(view: View, firmware: Gadget, language: Language) -> Situation:
    settings = firmware.storage.settings
    line_up = settings.line_up()
    deals = firmware.health.screen_chip() and settings.decks_in_play()
    cards = sentences(language, "home_dealt" if deals else "home_paper")
    corner = f"{view.title} ({view.corner})" if view.corner else view.title
    return view.body, corner, f"{rules.in_short(line_up.rulebook, language)} {cards}"
