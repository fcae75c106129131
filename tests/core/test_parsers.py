"""Our own formats under fuzz: a clear error or the right answer, and no big allocation."""

import io
import random

import pytest

from mouthful_core import cards, deckfile, link, paths, records, replay, sealed, textcode
from tests.support.simulated import play


class Frugal(io.BytesIO):
    def read(self, size):
        assert 0 <= size <= records.MOST_PAYLOAD_BYTES
        return super().read(size)


def mutants(data, count):
    chance = random.Random(len(data))
    for _ in range(count):
        at, junk = chance.randrange(len(data)), chance.randbytes(chance.randint(1, 9))
        flipped = bytes([data[at] ^ 1 << chance.randrange(8)])
        yield data[:at] + chance.choice((flipped, junk, b"", junk + data[at:][:1])) + data[at + 1 :]
        yield data[:at]


@pytest.fixture(scope="module")
def stored():
    steps = "A, go, A, A, back, next, go, A, go, wait 31, go, B, next, go, B, wait 31"
    return play(
        steps, {"rules": "ultimate", "cards": "auto", "language": "ru"}, seed=1
    ).files.contents


@pytest.fixture(scope="module")
def log(stored):
    return next(data for path, data in stored.items() if path.startswith(paths.PLAYING))


def test_a_damaged_log_reads_as_a_true_beginning_of_itself(log):
    for mutant in mutants(log, 1500):
        try:
            read = replay.Replay(Frugal(mutant))
        except records.FormatError:
            continue
        assert mutant[: read.length] == log[: read.length]
        assert read.damage or read.length == len(mutant)
        assert read.refused == 0


def test_nonsense_with_good_checksums_is_refused_or_named(log):
    chance = random.Random(1)
    header = log[: replay.read_header(io.BytesIO(log))[1]]
    refused = 0
    for _ in range(1500):
        start = chance.choice((header, header[:4] + records.pack(64, chance.randbytes(42))))
        payloads = (
            bytes(chance.choices(range(40), k=chance.choice((4,) * 30 + (0, 9)))) for _ in range(40)
        )
        data = start + b"".join(records.pack(chance.randrange(42), each) for each in payloads)
        try:
            read = replay.Replay(Frugal(data))
        except records.FormatError:
            continue
        refused += read.refused
        assert len(read.referee.game.scores) == read.header.options.sides
    assert refused


def test_a_newer_log_is_told_from_a_damaged_one(log):
    with pytest.raises(records.NewerFormatError):
        replay.Replay(io.BytesIO(b"MFL\x02" + log[4:]))


def test_a_damaged_deck_deals_only_real_cards(stored):
    deck = min((data for path, data in stored.items() if path.startswith(paths.DECKS)), key=len)
    real = {deckfile.read_card(io.BytesIO(deck), index) for index in range(304)}
    errors = 0
    for mutant in mutants(deck, 60):
        for index in range(304):
            try:
                assert deckfile.read_card(Frugal(mutant), index) in real
            except ValueError:
                errors += 1
    assert errors


def test_a_damaged_request_is_junk():
    line = link.pack_request("t1", "get", ("0123456789ab",)).strip()
    assert link.unpack_request(line) == ["t1", "get", "0123456789ab"]
    for mutant in mutants(line, 3000):
        assert link.unpack_request(mutant) in (None, ["t1", "get", "0123456789ab"])


def test_settings_survive_any_one_flipped_bit():
    document = {"values": {"players": 6, "cards": "Звери"}}
    data = sealed.seal(document, copies=2)
    for bit in range(8 * len(data)):
        damaged = bytearray(data)
        damaged[bit // 8] ^= 1 << bit % 8
        assert sealed.unseal(bytes(damaged)) == document


@pytest.mark.parametrize("text", ["Mop", "Бобёр", "Ærøskøbing № 5 €", "Ђѐґ Ω", "😀"])
def test_text_comes_back_as_it_went_in(text):
    assert cards.words_of(cards.pack(cards.NORMAL, 1, text, (text, "x"))) == [text, text, "x"]


def test_russian_takes_a_byte_a_letter_and_any_bytes_decode():
    assert len(textcode.encode("Бобёр в панаме")) == 14
    chance = random.Random(1)
    assert all(len(textcode.decode(chance.randbytes(9))) <= 9 for _ in range(3000))
