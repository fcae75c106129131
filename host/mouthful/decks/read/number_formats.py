"""A number as a spreadsheet shows it in English, for the formats that typing a card can give."""

import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from functools import lru_cache

from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils.datetime import from_excel

GENERAL, UNKNOWN = "General", "[unknown]"
# Short dates and money follow the computer's region.
BUILT_IN = BUILTIN_FORMATS | {14: "m/d/yyyy", 22: "m/d/yyyy h:mm", 44: '"$"#,##0.00;("$"#,##0.00)'}

_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|y+|m+|d+|h+|s+'
    r"|(?:# )?\?+/(?:\?+|\d+)|0\.0+e\+00|(?:[#0?][#0?,]*)?\.[#0?]+,*|[#0?][#0?,]*|.",
    re.IGNORECASE,
)
_DIGITS = re.compile(r"[#0?]|\.[#0?]|general$|@", re.IGNORECASE)
_TIME = re.compile(r"\[?[ymdhs]+\]?|am/pm|a/p", re.IGNORECASE)
_CURRENCY = re.compile(r"\[\$([^-\]]*).*")
_COLOUR = re.compile(r"\[(black|blue|cyan|green|magenta|red|white|yellow|color ?\d+)\]", re.I)


def bare(number: float) -> str:
    text = f"{number:.15G}"
    return format(Decimal(text), "f") if 1e-9 <= abs(number) < 1e-4 else text


def shown(number: float, code: str, epoch: datetime) -> str | None:
    """None for a format that is not understood."""
    sections = _sections(code)
    index = 1 if number < 0 and sections[1:] else 2 if number == 0 and sections[2:] else 0
    tokens = sections[index]
    try:
        if any(map(_TIME.fullmatch, tokens)):
            return _moment(number, tokens, epoch)
        return ("-" if number < 0 and not index else "") + _figure(abs(number), tokens)
    except (ArithmeticError, KeyError, ValueError):
        return None


def shows_a_day(code: str) -> bool:
    return any(token[0] in "ydYD" for token in _sections(code)[0])


@lru_cache(maxsize=256)
def _sections(code: str) -> list[list[str]]:
    """The tokens for a positive number, and then for a negative one and for zero."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _literal(token: str) -> str:
    if currency := _CURRENCY.fullmatch(token):
        return currency[1]
    if _COLOUR.fullmatch(token) or token[0] in "_*":
        return ""
    if token[0] == "[" or _DIGITS.match(token):
        raise ValueError(token)
    return token[1:].rstrip('"') if token[0] in '"\\' else token


def _figure(number: float, tokens: list[str]) -> str:
    digits = next(filter(_DIGITS.match, tokens), None)
    if sum(bool(_DIGITS.match(token)) for token in tokens) > 1:
        raise ValueError(tokens)
    number *= 100 ** tokens.count("%")
    return "".join(_digits(number, t) if t == digits else _literal(t) for t in tokens)


def _digits(number: float, pattern: str) -> str:
    if pattern.lower() in ("general", "@"):
        return bare(number)
    if "/" in pattern:
        return _fraction(number, pattern)
    whole, _, decimals = pattern.upper().removesuffix("E+00").partition(".")
    if "E" in pattern.upper():
        return f"{number:.{len(decimals)}E}"
    if pattern.endswith(","):  # it scales by thousands
        raise ValueError(pattern)
    rounded = Decimal(bare(number)).quantize(Decimal(1).scaleb(-len(decimals)), ROUND_HALF_UP)
    before, point, after = format(rounded, ",f" if "," in whole else "f").partition(".")
    before = before.lstrip("0").zfill(whole.count("0"))
    return (before + point + after.rstrip("0").ljust(decimals.count("0"), "0")).rstrip(".")


def _fraction(number: float, pattern: str) -> str:
    whole, rest = divmod(number, 1) if pattern[0] == "#" else (0, number)
    below = pattern.partition("/")[2]
    if below.isdecimal():
        top, bottom = round(rest * int(below)), int(below)
    else:
        top, bottom = Fraction(rest).limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    if not top or (top == bottom and pattern[0] == "#"):
        return bare(round(number))
    return f"{whole:.0f} {top}/{bottom}" if whole else f"{top}/{bottom}"


def _moment(days: float, tokens: list[str], epoch: datetime) -> str:
    if days < 0:
        raise ValueError(days)
    whole_days, seconds = divmod(round(days * 86400), 86400)
    day = from_excel(max(whole_days, 1), epoch)
    assert isinstance(day, datetime)
    moment = day + timedelta(seconds=seconds)
    fields = {at: token.lower() for at, token in enumerate(tokens) if _TIME.fullmatch(token)}
    names = ["", *(name.lstrip("[")[0] for name in fields.values()), ""]
    hour = (moment.hour - 1) % 12 + 1 if "a" in names else moment.hour
    numbers = {"m": moment.month, "d": moment.day, "h": hour, "s": moment.second}
    elapsed = {"h": int(days * 24 + 1e-9), "m": int(days * 1440 + 1e-7), "s": round(days * 86400)}
    words = {"yy": "%y", "yyyy": "%Y", "mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A"}

    pieces = [_literal(token) if at not in fields else "" for at, token in enumerate(tokens)]
    for (at, field), before, after in zip(fields.items(), names, names[2:], strict=False):
        if field[0] == "a":
            pieces[at] = field.upper().split("/")[moment.hour >= 12]
        elif field[0] == "[":
            pieces[at] = str(elapsed[field[1]]).zfill(len(field) - 2)
        elif field[0] == "y" or len(field) > 2:
            pieces[at] = moment.strftime(words[field])
        else:
            is_minute = field[0] == "m" and (before == "h" or after == "s")
            pieces[at] = str(moment.minute if is_minute else numbers[field[0]]).zfill(len(field))
    return "".join(pieces)
