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
    # Lip sounds that other letters spell.
    (r"(?<=up)h|(?<=shep)h|(?<=loop)h|(?<=hap)h(?=az)", ""),
    (r"p?ph", "f"),
    (r"(?:(?<=lau)|(?<=drau))gh(?!ter.*(?<=^slaughter))|(?<=[ct]ou)gh(?!t)", "f"),
    (r"(?:(?<=^rou)|(?<=enou)|(?<=^trou))gh(?!t)", "f"),
    (r"(^|some|any|every|no(?=one))(one(?=s?$|self|ness|time)|once$)", r"\1wun"),
    (r"qu(?=es?$|ed$|ely|eness|eue|ay|iche|ito|ila|ette|ets?$|or)(?<!banqu)(?<!^qu(?=or))", "k"),
    (r"(?<=con)qu(?=er)|(?<=lac)qu|(?<=mar)qu|(?<=[ts]i)qu(?=ing)", "k"),
    (r"qu(?=[aeiouy])", "kw"),
    (r"(?<=n)gu(?=[ai]|eno)|(?<=^i)gu(?=a)|(?<=^ja)gu|^gu(?=a[cmtv])", "gw"),
    (r"su(?=ade|asi|ave|ede|ites?$|age)|(?<=^c)u(?=isi)|(?<=^ch)o(?=ir)", "w"),
    (r"(?<=[mvt])oi(?=rs?$|s$)|(?<=^cr)oi(?=ss)|(?<=bourge)oi", "wa"),
    # Letters that are silent, or part of a vowel.
    (r"(?:(?<=thu)|(?<=[dn]u)|(?<=plu)|(?<=cru)|(?<=cli)|(?<=[cbtw]o))mb(?=ing|ed$|y$)", "m"),
    (r"(?:(?<=plu)|(?<=du)|(?<=cli)|(?<=[cb]o))mb(?=e(rs?|st)$)", "m"),
    (r"mb(?=s?$|ed$|n|t|sh|st|found|ly$(?<=[dn]umbly)(?<!fumbly))", "m"),
    (r"(?<=de)b(?=t)|(?<=dou)b(?=t)|(?<=su)b(?=tl)", ""),
    (r"^p(?=[snt])|p(?=sych)|^m(?=n)|(?<=recei)p(?=t)|(?<=^cou)p(?=s?$)|(?<=^cor)p(?=s$)", ""),
    (r"(?<=cu)p(?=board)|(?<=ras)p(?=berr)|(?<=cam)p(?=bell)", ""),
    (r"w(?=r)|w(?=ho(m|se|le|ll|re|ever|s?$))|(?<=^t)w(?=os?$|ofold)|(?<=ans)w(?=er)", ""),
    (r"(?<=^s)w(?=ord)|(?<=to)w(?=ard)", ""),
    (r"(?<=[aeo])w(?![aeiouyh])|(?<=[^aeiou]o)w(?=e(?!e|v|a)|ing|y|an|abl|ard|ie)", ""),
    (
        r"(?<=[^aeiou][ae])w(?=e[dr]s?$|ing|y$|el(?!l$)|e[rs]y|al$|als$|ish|able|ard(?<=steward))",
        "",
    ),
    (r"(?:^a|^e|(?<=^a)|(?<=^o))w(?=e[ds]?$|eso|ing)", ""),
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
        word = pattern.sub(sound, word)
    return len(_LIP_SOUND.findall(word))
