"""From a text file's bytes to its characters."""

import codecs
import re

from mouthful.system.errors import ProblemError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# The usual code page of each script comes first.
_CYRILLIC_PAGES = ("cp1251", "koi8_r", "cp866", "mac_cyrillic")
_LATIN_PAGES = ("cp1252", "mac_roman", "cp850", "cp1250")
_SAMPLE_BYTES = 20_000

# A list copied from a chat or a web page comes between these.
_CODE_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
# What a wrong code page makes of words: a capital or a symbol inside one, or a rare letter.
_GARBLE = re.compile(
    r"[a-zß-ÿ][À-ÖØ-ÞŠŽŒŸ]|[а-яё][А-ЯЁ]|[\ufffdЂ-Џђ-џҐґƒ─-▓]"
    r"|[^\W\d][‚„†‡ˆ‰˜¤¦¨¬¯±³¶¸¹¼¾]|[†‡ˆ‰˜¤¦¨¬¯¶¸][^\W\d]"
)


def decode(data: bytes, notes: list[str]) -> str:
    """Text with "\\n" for every line end. A byte that cannot be read becomes U+FFFD."""
    encoding = _unicode_encoding(data)
    if encoding is None:
        encoding = _code_page(data)
        notes.append(f"Read as {encoding}. If letters look wrong, save the file as UTF-8.")
    text = data.decode(encoding, errors="replace").rstrip("\x00\x1a")
    sample = text[:_SAMPLE_BYTES]
    if len(_CONTROL.findall(sample)) > 2 + len(sample) // 50:
        raise ProblemError("It is not text.", "Save the cards as .xlsx, .csv or .txt.")
    # Files that were joined keep their marks, and fixed-width exports pad with NUL.
    text = text.replace("\ufeff", "").replace("\x00", "")
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n")
    return _CODE_FENCE.sub("", re.sub("[\r\x85\u2028\u2029]", "\n", text))


def _unicode_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    sample = data[:_SAMPLE_BYTES]
    for encoding, high_bytes in (("utf-16-le", sample[1::2]), ("utf-16-be", sample[::2])):
        # In UTF-16, every other byte of Latin text is 0, and of Cyrillic 4.
        if high_bytes.count(0) + high_bytes.count(4) > len(high_bytes) * 0.7:
            return encoding
    text = data.decode("utf-8", errors="replace")
    damaged = text.count("\ufffd") - data.count("\ufffd".encode())
    sound = len(text) - len(text.encode("ascii", errors="ignore")) - damaged
    # A stray byte in UTF-8 should cost one card, and not garble all the others.
    return "utf-8" if damaged <= sound or data.startswith(codecs.BOM_UTF8) else None


def _code_page(data: bytes) -> str:
    """A detector alone often errs on a short list, so it only chooses among likely pages."""
    start = next(re.finditer(rb"[\x80-\xff]", data)).start()
    sample = data[max(0, start - 100) : start + _SAMPLE_BYTES]
    pages = _CYRILLIC_PAGES if _is_cyrillic(sample) else _LATIN_PAGES
    garble = {page: len(_GARBLE.findall(sample.decode(page, errors="replace"))) for page in pages}
    likely = [page for page in pages if garble[page] == min(garble.values())]
    # KOI8's small letters are Windows-1251's capitals, so capitals alone settle nothing.
    in_capitals = pages is _CYRILLIC_PAGES and not re.search(rb"[\xe0-\xff]", sample)
    is_clean = garble[pages[0]] <= len(sample) // 500
    if (is_clean or pages[0] in likely) and not in_capitals:
        return pages[0]

    from charset_normalizer import from_bytes

    best = from_bytes(sample, cp_isolation=likely).best()
    return best.encoding if best else likely[0]


def _is_cyrillic(sample: bytes) -> bool:
    """Russian words are runs of high bytes, while accented letters stand among plain ones."""
    in_runs = len(re.findall(rb"[\x80-\xff](?=[\xa0-\xff])(?<![\x91-\x97\xa0\xab\xbb])", sample))
    accents = len(re.findall(rb"[A-Za-z](?=[\x80-\xff])|[\x80-\xff](?=[A-Za-z])", sample))
    return in_runs > accents
