"""Print docs/guide/reference.pdf, the one page of controls and ring signals, with a real browser.

Run it from the top of the checkout: python -m tools.make_reference [CODE]
In a language other than English it prints build/reference-CODE.pdf.
"""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import click
from playwright.sync_api import Page

from mouthful import languages
from mouthful.languages import ENGLISH, Language
from mouthful.languages.templates import templates_in
from mouthful.simulator.legend import pictures_of, signals
from mouthful.simulator.parts import Rgb
from mouthful.system import safe_writes
from mouthful_core import cards
from mouthful_core.rulebooks import ANY_CARD, RULEBOOKS, Rulebook
from mouthful_gadget.scenes.dialogs.game_menu import GameMenu
from mouthful_gadget.scenes.dialogs.home_menu import HomeMenu
from tools.browser import launched_browser

_TOOLS = Path(__file__).parent
REFERENCE = _TOOLS.parent / "docs" / "guide" / "reference.pdf"

_GAMMA = 2.2


def reference_html(language_code: str = ENGLISH) -> str:
    language, legend = languages.load(language_code), signals(pictures_of("ring"), language_code)
    brightest = max(sum(pixel) for signal in legend for pixel in signal.pixels)
    template = templates_in(_TOOLS, language).get_template("reference.html.jinja")
    return template.render(
        signals=[(signal.meaning, _lamps(signal.pixels, brightest)) for signal in legend],
        home_menu=_numbered(HomeMenu.items, language),
        game_menu=_numbered(GameMenu.items, language),
        timed_games=_titles((each for each in RULEBOOKS if not each.has_tasks), language),
        games_of_tasks=_titles((each for each in RULEBOOKS if each.has_tasks), language),
        games_with_free_passing=_titles(
            (each for each in RULEBOOKS if each.passing == ANY_CARD), language
        ),
        frames=cards.KIND_NAMES[cards.RED :],
    )


def edition(html: str) -> str:
    """Goes into the PDF's title. No two printings have the same bytes, so a test looks for this."""
    return hashlib.sha256(html.encode()).hexdigest()[:8]


def printed(page: Page, html: str, paper: str) -> bytes:
    page.set_content(html)
    page.evaluate("edition => { document.title += `, edition ${edition}` }", edition(html))
    return page.pdf(format=paper)


def _lamps(pixels: Sequence[Rgb], brightest: int) -> Iterator[tuple[float, str, float]]:
    """Angle, colour and radius. Ink cannot be faint on black, so a faint lamp is a small one."""
    for index, pixel in enumerate(pixels):
        if any(pixel):
            colour = bytes(round(255 * (value / max(pixel)) ** (1 / _GAMMA)) for value in pixel)
            radius = 4.8 if sum(pixel) > brightest / 2 else 2.2
            yield 360 * index / len(pixels), "#" + colour.hex(), radius


def _numbered(items: Sequence[tuple[str, int]], language: Language) -> str:
    names = (language.say(f"menu.{name}").lower() for name, _ in items)
    return ", ".join(f"{number}\N{NO-BREAK SPACE}{name}" for number, name in enumerate(names, 1))


def _titles(rulebooks: Iterable[Rulebook], language: Language) -> str:
    *others, last = (language.game_title(rulebook.name) for rulebook in rulebooks)
    return ", ".join(others) + language.say("list.and") + last if others else last


@click.command()
@click.argument("code", type=click.Choice(languages.codes()), default=ENGLISH)
def main(code: str) -> None:
    path = REFERENCE if code == ENGLISH else _TOOLS.parent / "build" / f"reference-{code}.pdf"
    with launched_browser() as browser:
        safe_writes.write(path, printed(browser.new_page(), reference_html(code), "A4"))
    click.echo(f"Wrote {path}.")


if __name__ == "__main__":
    main()
