"""What to do now, in whichever scene the gadget is."""

from mouthful.languages import Language
from mouthful.web.page.guide import in_game, rules
from mouthful.web.page.guide.advice import Advice, Press, letters, lines, sentences
from mouthful_core.options import LETTERS, Options
from mouthful_gadget.gadget import Gadget
from mouthful_gadget.scenes.game_menu import Scores
from mouthful_gadget.scenes.home import Home
from mouthful_gadget.scenes.play import Play, team_rows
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
    scene, has_screen = firmware.director.scene, bool(firmware.health.screen_chip())
    view = firmware.director.view(0)
    if isinstance(scene, Play):
        return in_game.advice(scene, view, has_screen, language)
    if isinstance(scene, Home):
        return _at_home(view, firmware.storage.settings, has_screen, language)
    if isinstance(scene, Scores):  # on the screen the teams' rows take turns
        return _as_on_screen(view)._replace(text=lines(view.body, *team_rows(scene.match)))
    return _as_on_screen(view)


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
    buttons = [button for button, _ in view.hints]
    presses = [
        Press(_spelt_out(button, buttons), meaning) for button, meaning in view.hints if button
    ]
    text = lines(view.body, " ".join(view.notes), *remarks)
    return Advice(view.title, view.corner, text, presses)


def _spelt_out(buttons: str, hinted: list[str]) -> str:
    """The screen's "A-C" is "A B C", but for a letter that has a hint of its own."""
    first, dash, last = buttons.partition("-")
    if not dash:
        return buttons
    span = LETTERS[LETTERS.index(first) : LETTERS.index(last) + 1]
    return " ".join(letter for letter in span if letter not in hinted)
