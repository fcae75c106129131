"""Our own formats under fuzz: a clear error or the right answer, and no big allocation."""

import io
from binascii import crc32

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from mouthful_core import cards, deckfile, link, paths, records, replay, sealed, textcode
from mouthful_core.log import read_header
from tests.support.simulated import play
from tests.support.strategies import LONG_RUNS, examples, picked, places_in, rows_of_bytes

REQUEST = link.pack_request("t1", "get", ("0123456789ab",)).strip()


class Frugal(io.BytesIO):
    def read(self, size):
        assert 0 <= size <= records.MOST_PAYLOAD_BYTES
        return super().read(size)


@st.composite
def mutants(draw, data):
    """`data` with a bit flipped, a byte replaced or lost, junk put in, or its end cut off."""
    at = draw(places_in(data))
    head, byte, tail = data[:at], data[at : at + 1], data[at + 1 :]
    flips = st.integers(0, 7).map(lambda bit: bytes([data[at] ^ 1 << bit]) + tail)
    junk = st.binary(min_size=1, max_size=9)
    replacements = junk.map(lambda each: each + tail)
    insertions = junk.map(lambda each: each + byte + tail)
    return head + draw(flips | replacements | insertions | st.sampled_from([tail, b""]))


def nonsense_record(row):
    """Mostly of an event's size, and of small bytes, so that it gets as far as the rules."""
    size = picked((4,) * 30 + (0, 9), row[0])
    return records.pack(row[1] % 42, bytes(byte % 40 for byte in row[2 : 2 + size]))


def replay_or_none(data):
    try:
        return replay.Replay(Frugal(data))
    except records.FormatError:
        return None


@pytest.fixture(scope="module")
def stored():
    steps = "A, go, A, A, back, next, go, A, go, wait 31, go, B, next, go, B, wait 31"
    return play(
        steps, {"rules": "ultimate", "cards": "auto", "language": "ru"}, seed=1
    ).files.contents


@pytest.fixture(scope="module")
def log(stored):
    return next(data for path, data in stored.items() if path.startswith(paths.PLAYING))


@examples(2000)
@given(st.data())
def test_a_damaged_log_reads_as_a_true_beginning_of_itself(log, data):
    mutant = data.draw(mutants(log))
    if read := replay_or_none(mutant):
        assert mutant[: read.length] == log[: read.length]
        assert read.damage or read.length == len(mutant)
        assert read.refused == 0


def test_nonsense_with_good_checksums_is_refused_or_named(log):
    header = log[: read_header(io.BytesIO(log))[1]]
    odd_headers = st.binary(min_size=42, max_size=42).map(
        lambda payload: header[:4] + records.pack(64, payload)
    )
    refusals = []

    @examples(1500, LONG_RUNS)
    @given(st.just(header) | odd_headers, rows_of_bytes(11, 40))
    def check(start, rows):
        if read := replay_or_none(start + b"".join(map(nonsense_record, rows))):
            refusals.append(read.refused)
            assert len(read.referee.game.scores) == read.header.options.sides

    check()
    assert any(refusals)


def test_a_newer_log_is_told_from_a_damaged_one(log):
    with pytest.raises(records.NewerFormatError):
        replay.Replay(io.BytesIO(b"MFL\x04" + log[4:]))


def test_a_damaged_deck_deals_only_real_cards(stored):
    deck = min((data for path, data in stored.items() if path.startswith(paths.DECKS)), key=len)
    real = {deckfile.read_card(io.BytesIO(deck), index) for index in range(304)}
    errors = []

    @examples(150)
    @given(mutants(deck))
    def check(mutant):
        for index in range(304):
            try:
                assert deckfile.read_card(Frugal(mutant), index) in real
            except ValueError:
                errors.append(index)

    check()
    assert errors


@examples(2000)
@example(REQUEST)
@given(mutants(REQUEST))
def test_a_damaged_request_is_junk(mutant):
    words = link.unpack_request(mutant)
    assert words == ["t1", "get", "0123456789ab"] or (words is None and mutant != REQUEST)


@pytest.mark.parametrize("word", ["é".encode(), b"\xff"])
def test_a_request_that_is_not_ascii_is_junk_whatever_its_checksum(word):
    signed = b"MF1 t1 confirm " + word + b" "
    assert link.unpack_request(signed + b"*%08x" % crc32(signed)) is None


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


def test_russian_takes_a_byte_a_letter():
    assert len(textcode.encode("Бобёр в панаме")) == 14


@examples(1000)
@given(st.binary(max_size=9) | st.binary(min_size=9, max_size=27))
def test_any_bytes_decode(data):
    assert len(textcode.decode(data)) <= len(data)
