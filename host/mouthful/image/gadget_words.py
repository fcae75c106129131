"""The gadget's share of a language, in the form that mouthful_gadget.screen.words reads.

The file is MAGIC and 16 records. An entry is in the one that its key's CRC-32 picks, modulo 16, as
the CRC's next 20 bits in five hex digits, 0x1F and the text in UTF-8, between zero bytes. In place
of the text, a plural has a digit for each count from 0, which picks a form, and then 0x1F before
each form. The last digit stands for all higher counts, and from 200 on they repeat by the hundred.
"""

from functools import cache

from mouthful import languages
from mouthful_core import records
from mouthful_gadget.screen import words

# The first part of each key that the gadget may ask for.
SECTIONS = frozenset(
    "language game deck hint crash home setup seats menu play timed task frame test".split()  # noqa: SIM905
)


def keys() -> list[str]:
    return [key for key in languages.sources() if key.partition(".")[0] in SECTIONS]


@cache
def compile_words(code: str) -> bytes:
    language = languages.load(code)
    buckets = [words.END] * words.BUCKETS
    for key in keys():
        index, tag = words.bucket_and_tag(key)
        forms = (text.encode() for text in _forms(language, key))
        buckets[index] += words.FORM.join([tag, *forms]) + words.END
    return words.MAGIC + b"".join(records.pack(0, bucket) for bucket in buckets)


def _forms(language: languages.Language, key: str) -> list[str]:
    """The text or, for a plural, which form each count takes and then the forms.

    So gettext picks the forms here, and the gadget needs no language's rule.
    """
    if not languages.sources()[key].msgid_plural:
        return [language.pattern(key)]
    by_count = [language.pattern(key, count) for count in range(words.COUNTS)]
    forms = list(dict.fromkeys(by_count))
    digits = "".join(str(1 + forms.index(form)) for form in by_count)
    # The last digit stands for all that would follow it.
    return [digits.rstrip(digits[-1]) + digits[-1], *forms]
