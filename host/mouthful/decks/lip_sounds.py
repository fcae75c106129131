"""Counting the sounds that need lips: p, b, m, f, v and w, or п, б, м, ф and в.

Spelling rules serve better than a dictionary here, because party phrases are full of names and
invented words. The tests measure the English ones against the CMU Pronouncing Dictionary.
"""

import re
from functools import cached_property

from mouthful.decks import alphabets
from mouthful.decks.model import Card, Deck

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
_SPANISH = (
    (r"^p(?=[st])|^m(?=n)|b(?=v)", ""),  # psicólogo, mnemotecnia, and obvio, where b and v are one
    (r"n(?=[pbmfv])", "m"),  # invierno, enfermo
    # The u of huevo, cuatro and pingüino. It is silent in queso and guitarra, and a vowel in grúa.
    (r"ü|(?<![qg])u(?=[aeioáéíó])|(?<=g)u(?=[aoáó])", "w"),
)
# Every English or Russian rule needs one of these, and most words have none.
_CUE = re.compile(
    "w[rh]|[aeost]w|[pg]h|[qg]u|su[aei]|cui|oi[rs]|onc?e|m[bn]|bt|p[bnst]|eip|oup|[ое]го|вств"
)
# These rules are few enough to be their own cue.
_SPANISH_CUE = re.compile("|".join(pattern for pattern, _ in _SPANISH + _RUSSIAN))


class Ratings:
    """Of one deck's cards, worked out when they are first asked for."""

    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self._cards = deck.cards
        self._texts = [text for card in deck.cards for text in card.texts]

    @cached_property
    def _is_spanish(self) -> bool:
        return self._deck.written_in() == "es"

    @cached_property
    def _letters(self) -> alphabets.Alphabets:
        return alphabets.of(self._texts)

    @cached_property
    def by_text(self) -> dict[str, int]:
        latin, cue = (_SPANISH, _SPANISH_CUE) if self._is_spanish else (_ENGLISH, _CUE)
        rules = latin if self._letters.not_russian else latin + _RUSSIAN
        irregular = {
            text: list(filter(cue.search, _WORD.findall(text.lower()))) for text in self._texts
        }
        extra = _extra_sounds(list(set().union(*irregular.values())), rules)
        return {
            text: _lip_letters(text.lower()) + sum(extra.get(word, 0) for word in words)
            for text, words in irregular.items()
        }

    def ranked(self) -> list[Card]:
        """The most lip sounds a phrase first, and of equals the shorter, which is the denser."""

        def weakness(card: Card) -> tuple[float, float]:
            count = len(card.texts)
            sounds = sum(self.by_text[text] for text in card.texts)
            return -sounds / count, sum(map(len, card.texts)) / count

        return sorted(self._cards, key=weakness)

    def best(self, count: int) -> list[Card]:
        """The `count` best, in the order that they came in."""
        chosen = set(self.ranked()[:count])
        return [card for card in self._cards if card in chosen]

    def basis(self) -> str:
        """Whose rules these are, for a person."""
        letters, ways = self._letters, []
        if self._is_spanish:
            ways.append("by the rules of Spanish")
        elif letters.latin or not letters.cyrillic:
            caveat = " (only a rough guide to other languages)" if letters.not_english else ""
            ways.append(f"by the rules of English{caveat}")
        if letters.not_russian:
            language = "Ukrainian" if letters.has_ukrainian else "this language"
            ways.append(f"by the letters п, б, м, ф and в, for want of rules for {language}")
        elif letters.cyrillic:
            ways.append("by the rules of Russian")
        return f"Lip sounds are counted {', and '.join(ways)}."


def _lip_letters(text: str) -> int:
    return len(_LIP_SOUND.findall(text))


def _extra_sounds(words: list[str], rules: tuple[tuple[str, str], ...]) -> dict[str, int]:
    """How many more lip sounds than lip letters, or fewer, for each word that the rules respell."""
    respelt = "\n".join(words)  # all at once, which is far quicker
    for pattern, sound in rules:
        respelt = re.sub(pattern, sound, respelt, flags=re.MULTILINE)
    return {
        word: _lip_letters(sounds) - _lip_letters(word)
        for word, sounds in zip(words, respelt.split("\n"), strict=False)
        if sounds != word
    }
