"""A party from a link: the built site, in Chromium at a phone's size."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.support.logs import listed, mouthful
from tests.support.play_page import card, enter_party_of_nine, fill_in_party, play_party, saved
from tests.support.static_site import (
    PAST_A_DOUBLE_TAP_S,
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
AS_AN_IPHONES_APP = """
    Object.assign(navigator, { standalone: true, audioSession: { type: "auto" } });
    navigator.share = async (data) => (window.shared = data);"""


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


def test_the_party_of_nine_is_entered_and_begun_in_spanish_by_the_pages_words(site, open_page):
    def press(words):
        page.wait_for_timeout(PAST_A_DOUBLE_TAP_S * 1000)
        page.locator("#gadget").get_by_role("button", name=words).tap()

    page = open_page(**PHONE, locale="es")
    with hosted_deep(site) as address:
        visit(page, address)
        for switch in ("Encender", "Pantalla"):
            expect(page.get_by_role("switch", name=switch)).to_be_in_viewport()
        enter_party_of_nine(page)
        last = page.locator("#guests input").nth(8)
        last.fill("mia")
        page.locator("#party-table").scroll_into_view_if_needed()
        page.get_by_role("button", name="Jugar").tap()
        expect(last).to_have_accessible_description(re.compile("Ya hay alguien con este nombre"))
        expect(page.locator("#guests .problem").nth(8)).to_be_in_viewport(ratio=1)
        last.fill("Dmitri")
        page.go_back()
        expect(page.locator("#party")).to_be_hidden()

        press("A Empezar")
        expect(card(page)).to_have_text("За A читает Галина")
        press("Запустить время")
        press("A Угадали")
        expect(page.locator("[data-button=B]")).to_have_class("idle")
        page.locator("#help").tap()
        expect(card(page)).to_have_text("Пауза")
        page.go_back()
        expect(page.locator("#guide")).to_be_hidden()

        # These are the host's, so they stay in Spanish during a Russian turn.
        page.get_by_role("button", name="Partidas").tap()
        page.get_by_role("button", name="Informe de todas").tap()
        expect(page.frame_locator("#report").locator("body")).to_contain_text("Галина")
        page.go_back()
        expect(page.locator("#report-view")).to_be_hidden()
        page.go_back()
        expect(page.locator("#games")).to_be_hidden()
        press("Menú: jugadores")
        expect(card(page)).to_have_text("Marcador")


def test_an_iphones_app_sounds_though_silenced_and_saves_by_sharing(site, open_page):
    page = open_page(**PHONE)
    page.add_init_script(AS_AN_IPHONES_APP)
    with hosted_deep(site) as address:
        tap(visit(page, address), "A")
        assert page.evaluate("navigator.audioSession.type") == "playback"
        page.get_by_role("switch", name="Sound").tap()
        assert page.evaluate("navigator.audioSession.type") == "ambient"
        page.locator("#open-games").tap()
        page.get_by_role("button", name="Save the games").first.tap()
        page.wait_for_function("() => window.shared")
        assert page.evaluate("shared.files[0].name").startswith("mouthful-games-")
