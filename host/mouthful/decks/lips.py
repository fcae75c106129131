"""Counting the sounds that need lips: p, b, m, f, v and w, or п, б, м, ф and в.

Spelling rules serve better than a dictionary here, because party phrases are full of names and
invented words. The tests measure them against the CMU Pronouncing Dictionary.
"""

import re
from functools import lru_cache

from mouthful.decks.model import Card

_WORD = re.compile(r"[^\W\d_]+")
_LIP_SOUND = re.compile(r"([pbmfvwпбмфв])\1*")

# Each rule respells part of a lower-case word as it sounds, in this order.
_ENGLISH = (
    # Lip sounds that other letters spell: phone, laugh, one, queen, penguin, suede, memoir.
    (r"(up|shep|loop|hap)h(?=ill|old|olst|eav|erd|ole|az)", r"\1"),
    (r"p?ph", "f"),
    (r"(^lau|drau|[ct]ou(?!ght)|^t?rou|enou)gh", r"\1f"),
    (r"(^|some|any|every)(one(?=s?$|self|ness|time)|once$)", r"\1wun"),
    (r"qu(?=e[sd]?$|ely|eue|ay|iche|ito|ila|ette)|(?<=li)qu(?=or)", "k"),
    (r"(con(?=quer)|lac|mar|manne|[cr]o|bou|rac)qu(?=[ei])", r"\1k"),
    (r"qu(?=[aeiouy])", "kw"),
    (r"(n|^i|^ja)gu(?=a(?!rd)|i(?!ng))|^gu(?=a[cmtv])", r"\1gw"),
    (r"(?<=s)u(?=a[dsv]|ede|ites?$)|(?<=^c)u(?=isi)|(?<=^ch)o(?=ir)", "w"),
    (r"(?<=[mvt])oi(?=re?s?$)|(?<=^cr)oi(?=ss)", "wa"),
    # Silent letters: plumber, lamb, doubt, psalm, cupboard, wrist, who, two.
    (r"(plu|du|cli|[cb]o)mb(?=e(rs?|st)$)|(thu|[dn]u|plu|cli|[cb]o)mb(?=ing)", r"\1\3m"),
    (r"mb(?=s?$|ed$|n|t|s[hkt]|found)", "m"),
    (r"(de|dou|su(?=btl))bt", r"\1t"),
    (r"^p(?=[snt])|p(?=sych)|^m(?=n)|(?<=recei)p|(?<=^cou)p(?=s?$)|(?<=^cor)p(?=s$)", ""),
    (r"(cu|ras|cam)pb", r"\1b"),
    (r"w(?=r|ho(m|se|le|ll|ever|$))|(?<=^t)w(?=os?$)", ""),
    (r"(?<=ans)w(?=er)|(?<=s)w(?<!ssw)(?=ord)", ""),
    # A "w" that is part of a vowel: cow, flower, drawing, viewer.
    (r"(?<=[aeo])w(?![aeiouh])|(?<=ie)w", ""),
    (r"(?<=o)w(?=e(?![aev])|i(?:ng|e|sh)|a(?:n|bl|rd)|ou)", ""),
    (r"(?<=[ae])w(?=e[ds]?$|e(?:rs?|st|ry)$|el(?!l$)|eso|ing|ish|a(?:ls?$|ble))", ""),
)
_RUSSIAN = (
    (r"^((не)?(мно|стро|доро|убо)го|намного|поло?го|ого|лего|танго|лого|эго)$", r"\g<0>ъ"),
    (r"(?<=[ое])г(?=о(ся)?$)|(?<=^се)г(?=одн)", "в"),
    (r"(?<=здра)в(?=ств)|(?<=чу)в(?=ств)", ""),
)
_ENGLISH_RULES = [(re.compile(pattern), sound) for pattern, sound in _ENGLISH]
_RUSSIAN_RULES = [(re.compile(pattern), sound) for pattern, sound in _RUSSIAN]


def lip_sounds(text: str) -> int:
    return sum(map(_in_word, _WORD.findall(text.lower())))


def ranked(deck_cards: list[Card]) -> list[Card]:
    """The most lip sounds a phrase first, and of equals the shorter, which is the denser."""

    def weakness(card: Card) -> tuple[float, float]:
        count = len(card.texts)
        return -sum(map(lip_sounds, card.texts)) / count, sum(map(len, card.texts)) / count

    return sorted(deck_cards, key=weakness)


def best(deck_cards: list[Card], count: int) -> list[Card]:
    """The `count` best, in the order that they came in."""
    chosen = set(ranked(deck_cards)[:count])
    return [card for card in deck_cards if card in chosen]


@lru_cache(maxsize=1 << 15)
def _in_word(word: str) -> int:
    for pattern, sound in _RUSSIAN_RULES if word >= "а" else _ENGLISH_RULES:
        if pattern.search(word):  # most rules do not apply, and sub() is slow to find that out
            word = pattern.sub(sound, word)
    return len(_LIP_SOUND.findall(word))
