"""Print docs/build/macropad-labels.pdf, a MacroPad's labels and the legend of its lights.

Run it from the top of the checkout: python -m tools.make_labels
"""

from pathlib import Path

from mouthful import languages
from mouthful.languages.templates import templates_in
from mouthful.simulator.legend import pictures_of, signals
from mouthful.simulator.pictures import as_seen
from mouthful.system import safe_writes
from mouthful_gadget.buttons import BUTTON_NAMES
from mouthful_gadget.lights.keys import BAR, COLUMNS, KEY_OF_BUTTON, ROWS
from tools.browser import launched_browser
from tools.make_reference import printed

_TOOLS = Path(__file__).parent
LABELS = _TOOLS.parent / "docs" / "build" / "macropad-labels.pdf"


def labels_html() -> str:
    legend = signals(pictures_of("keys"))
    brightest = max(sum(pixel) for signal in legend for pixel in signal.pixels)
    names = dict(zip(KEY_OF_BUTTON, BUTTON_NAMES, strict=True))
    templates = templates_in(_TOOLS, languages.load(languages.ENGLISH))
    return templates.get_template("labels.html.jinja").render(
        # A spare key's label is a clock face, with as many quarters as are left while it is last.
        labels=[names.get(key) or BAR.index(key) + 1 for key in range(COLUMNS * ROWS)],
        signals=[
            (meaning, [bytes(as_seen(pixel, brightest)).hex() for pixel in pixels])
            for meaning, pixels in legend
        ],
    )


if __name__ == "__main__":
    with launched_browser() as browser:
        safe_writes.write(LABELS, printed(browser.new_page(), labels_html(), "A4"))
    print(f"Wrote {LABELS}.")
