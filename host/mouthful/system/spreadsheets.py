"""Keeping users' text from being run or converted by a spreadsheet that opens a CSV file.

Dates, times, money and the rest have more forms than can be listed, but each has a digit, and few
words can stand in one. So text with a digit is guarded unless it has some other word.
"""

import re

_GUARD = "'"
_FORMULA_OR_ERROR = re.compile(r"\s*[=+\-@#＝＋－＠]")
_TRUTHS = ("true", "false", "истина", "ложь", "verdadero", "falso")
_WORD = re.compile(r"[^\W\d_]{2,}")  # a single letter may be an exponent, a unit or a currency
_CURRENCY_CODE = re.compile(r"[A-Z]{3}")
_WORDS_OF_VALUES = """
    january february march april may june july august september october november december
    monday tuesday wednesday thursday friday saturday sunday am pm usd eur gbp rub err
    январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь декабрь
    января февраля марта апреля мая июня июля августа сентября октября ноября декабря
    понедельник вторник среда четверг пятница суббота воскресенье пн чт пт сб вс
    года дп пп руб ошибка
    enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
    lunes martes miércoles jueves viernes sábado domingo del
"""
_SHORT_FORMS = {word[:end] for word in _WORDS_OF_VALUES.split() for end in range(2, len(word) + 1)}


def guarded(text: str) -> str:
    """`text` as a cell that stays text, in English, Russian and Spanish spreadsheets."""
    return _GUARD + text if needs_guard(text) else text


def unguarded(cell: str) -> str:
    """The exact inverse of `guarded`."""
    return cell.removeprefix(_GUARD) if needs_guard(cell) else cell


def needs_guard(text: str) -> bool:
    """Text that only looks guarded needs a guard too, or it could not be told from such a cell."""
    text = text.lstrip(_GUARD)
    if _FORMULA_OR_ERROR.match(text) or text.strip().lower() in _TRUTHS:
        return True
    return any(map(str.isnumeric, text)) and all(map(_may_be_in_a_value, _WORD.findall(text)))


def _may_be_in_a_value(word: str) -> bool:
    return word.lower() in _SHORT_FORMS or _CURRENCY_CODE.fullmatch(word) is not None
