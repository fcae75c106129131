"""Finding texts that say much the same, in any language and any order of words."""

import math
import re
from collections import Counter, defaultdict
from itertools import combinations

MOST_LIKENESS = 0.6


def near_repeats(texts):
    """Pairs whose runs of three letters have a cosine above the limit.

    Runs of letters let a word match its other forms. Rare runs weigh the most, so that "the"
    counts for little.
    """
    holders = defaultdict(list)
    for index, text in enumerate(_without_stock_clauses(texts)):
        for run in _runs(text):
            holders[run].append(index)
    squares, products = Counter(), Counter()
    for indices in holders.values():
        weight = math.log(len(texts) / len(indices)) ** 2
        for index in indices:
            squares[index] += weight
        for pair in combinations(indices, 2):
            products[pair] += weight
    return [
        (texts[one], texts[other])
        for (one, other), product in products.items()
        if product > MOST_LIKENESS * math.sqrt(squares[one] * squares[other])
    ]


def _without_stock_clauses(texts):
    """Such as "Whoever laughs is caught", which is how many tasks end."""
    clauses = [re.split(r"(?<=[.:?]) | (?=[\"«])", text) for text in texts]
    uses = Counter(clause for each in clauses for clause in each)
    return [" ".join([one for one in each if uses[one] < 3] or each) for each in clauses]


def _runs(text):
    words = [f" {word} " for word in re.findall(r"\w+", text.lower().replace("ё", "е"))]
    return {word[start : start + 3] for word in words for start in range(len(word) - 2)}
