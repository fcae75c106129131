"""A party from a link: the built site, in Chromium at a phone's size."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.support.logs import listed, mouthful
from tests.support.play_page import card, fill_in_party, play_party, saved
from tests.support.static_site import (
    PHONE,
    await_offline_copy,
    await_stored_score,
    guess,
    hosted_deep,
    tap,
    visit,
)

GUESTS = ["Galina", "Mía", "<b>Tom", "Дима"]
CARDS = [f"<i>Mop & pump x{number}" for number in range(50)]  # enough to be dealt alone


def choose(page, step, value):
    """In set-up."""
    while not page.locator("#news h2").text_content().startswith(step):
        tap(page, "go")
    while value not in card(page).text_content().split():
        tap(page, "next")


def test_a_game_outlasts_a_reload_and_the_network_and_is_imported(site, open_page, tmp_path):
    page, asked_for = open_page(**PHONE, timezone_id="Asia/Tokyo"), []
    page.context.on("request", lambda request: asked_for.append(request.url))
    with hosted_deep(site) as address:
        visit(page, address)
        expect(card(page)).to_have_text("Original")
        fill_in_party(page, GUESTS, CARDS)
        expect(page.locator("#party-table tr")).to_have_text(
            [
                "Galina, Mía, <b>Tom, Дима" + "my-cards (50 cards)",
                "Teams" + "A: Galina, Mía; B: <b>Tom, Дима",
            ]
        )
        play_party(page)
        tap(page, "go")
        choose(page, "How long", "15")
        choose(page, "How many rounds", "1")
        tap(page, "B")
        expect(card(page)).to_have_text("<b>Tom reads for B")
        tap(page, "go")
        guessed = [guess(page, "B"), guess(page, "B")]
        in_hand = card(page).text_content()
        await_stored_score(page, [0, 2])

        page.reload()
        expect(card(page)).to_have_text("Paused")
        expect(page.locator("#notes")).to_contain_text("A:0 B:2")
        await_offline_copy(page)
    page.context.set_offline(True)
    visit(page, address + "index.html?from=chat")

    tap(page, "go")
    guessed.append(guess(page, "B"))
    expect(card(page)).to_have_text("Galina reads for A")
    tap(page, "go")
    guessed.append(guess(page, "A"))
    expect(card(page)).to_have_text(re.compile(r"B wins!\s+<b>Tom, Дима"))
    assert guessed[2] == in_hand and len(set(guessed) & set(CARDS)) == 4

    page.locator("#open-games").tap()
    expect(page.locator("#game-rows .won")).to_have_text("B<b>Tom, Дима3")
    in_tokyo = datetime.fromisoformat(page.locator("#game-rows time").text_content() + "+09:00")
    archive = saved(page, page.get_by_role("button", name="Save the games"), tmp_path)
    page.get_by_role("button", name="Last evening's report").tap()
    expect(page.frame_locator("#report").locator("#champion")).to_contain_text("<b>Tom & Дима")

    mouthful("import", archive)
    [game] = listed()
    assert game["names"] == {"A": GUESTS[:2], "B": GUESTS[2:]}
    assert (game["scores"], game["winners"], game["finished"]) == ([1, 3], ["B"], True)
    assert datetime.fromisoformat(game["date"]).replace(second=0) == in_tokyo
    assert datetime.now(UTC) - in_tokyo < timedelta(minutes=10)
    assert all(url.startswith((address, "blob:")) for url in asked_for)
