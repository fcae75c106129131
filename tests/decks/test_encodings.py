import pytest

from tests.support.decks import read, texts

RUSSIAN = ["Бобёр помыл бампер", "Пума, подвинь пуфик", "Вафли «по-флотски»"]
WESTERN = ["Crème brûlée for Pam", "Piñata über alles", "Maple muffins"]


@pytest.mark.parametrize("phrases", [RUSSIAN, WESTERN])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_with_or_without_a_mark(encoding, phrases):
    assert texts(read("\r\n".join(phrases).encode(encoding))) == phrases


@pytest.mark.parametrize(
    ("encoding", "phrases"),
    [
        *(("cp1251", [text]) for text in ("ёж", "Мы", "ПУМА", "Ёлка", "мой iPhone")),
        *(("cp1252", [text]) for text in ("café", "à la", "ação", "Größe", "É", "£5", "«Olé»")),
        ("cp1251", RUSSIAN),
        ("cp1251", [text.upper() for text in RUSSIAN]),
        ("cp1251", ["Maple muffins"] + [f"Puffy pumpkin {n}" for n in range(3000)] + ["бобёр"]),
        ("cp1252", WESTERN),
        ("koi8_r", RUSSIAN[:2]),
        ("cp866", RUSSIAN[:2]),
        ("mac_cyrillic", RUSSIAN),
        ("mac_roman", WESTERN),
    ],
)
def test_a_code_page_is_recognised_even_in_a_short_list(encoding, phrases):
    deck = read("\r\n".join(phrases).encode(encoding))
    assert texts(deck) == phrases
    assert encoding in deck.notes[0]


def test_a_stray_byte_in_utf8_costs_one_card():
    deck = read("\n".join(RUSSIAN).encode() + b"\ncaf\xe9")
    assert texts(deck) == RUSSIAN
    assert [(line, "damaged" in message) for line, message in deck.problems] == [(4, True)]
