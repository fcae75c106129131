import re

import pytest

from tests.support.bundled import CODES
from tools.estimate_battery import GUIDE, with_fresh_table
from tools.make_labels import LABELS, labels_html
from tools.make_reference import REFERENCE, edition, printed, reference_html
from tools.needs import UnmetNeedError

# They have the same widths. With a wider font the reference runs over.
HAS_LIBERATION_SANS_OR_ARIAL = """new FontFace("any", 'local("Liberation Sans"), local("Arial")')
    .load().then(() => true, () => false)"""


def test_the_battery_estimate_is_current():
    guide = GUIDE.read_text(encoding="utf-8")
    assert "| 3 | " in guide
    assert guide == with_fresh_table(guide), "run python -m tools.estimate_battery"


def test_the_committed_reference_is_current():
    is_current = edition(reference_html()).encode() in REFERENCE.read_bytes()
    assert is_current, "run python -m tools.make_reference"


def test_the_committed_labels_are_current_and_on_one_page():
    pdf = LABELS.read_bytes()
    assert edition(labels_html()).encode() in pdf, "run python -m tools.make_labels"
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 1


@pytest.mark.parametrize("language", CODES)
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_reference_prints_on_one_page(page, paper, language):
    if not page.evaluate(HAS_LIBERATION_SANS_OR_ARIAL):
        raise UnmetNeedError(
            "The reference is set in Liberation Sans or Arial, and this computer has neither.",
            "On Debian: apt install fonts-liberation.",
        )
    pdf = printed(page, reference_html(language), paper)
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 1
