"""Mutants of a log, a deck and a request. Prints how many of each were read, and refused."""

import io
import json
import random

from harness import Harness

harness = Harness()
harness.power_on()
random.seed(1)

from mouthful_core import cards, deckfile, link, replay  # noqa: E402


def mutants(data):
    for _ in range(2000):
        at = random.randrange(len(data))
        junk = bytes(random.getrandbits(8) for _ in range(random.randrange(5)))
        yield data[:at] + junk + data[at + random.choice((0, 1, 1, len(data))) :]


def read(path):
    with open(path, "rb") as file:
        return file.read()


def tally(data, is_right):
    counts = [0, 0]
    for mutant in mutants(data):
        try:
            assert is_right(mutant), mutant
            counts[0] += 1
        except ValueError:
            counts[1] += 1
    return counts


def log_is_right(mutant):
    length = replay.Replay(io.BytesIO(mutant)).length
    return mutant[:length] == log[:length]


def deck_is_right(mutant):
    return cards.words_of(deckfile.read_card(io.BytesIO(mutant), 1))[1] in harness.job["phrases"]


def request_is_right(mutant):
    words = link.unpack_request(mutant)
    if words is None:
        raise ValueError
    return words == ["tag", "list"]


log, request = read(harness.job["log"]), link.pack_request("tag", "list")
deck = read(harness.job["deck"])
checks = ((log, log_is_right), (deck, deck_is_right), (request, request_is_right))
print(json.dumps([tally(*check) for check in checks]))
