"""When a game was played, as far as anyone knows. Nothing here guesses."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from typing import Any, NamedTuple

from mouthful import languages
from mouthful.system.errors import ProblemError
from mouthful_core.log import Origin

_FIRST_YEAR = 2000


class Period(NamedTuple):
    """From one local time to another, with both."""

    first: datetime
    last: datetime

    @classmethod
    def of_day(cls, day: date) -> "Period":
        return cls(datetime.combine(day, time.min), datetime.combine(day, time.max))


class When(NamedTuple):
    """The game began between two Unix times, which are the same if its time is known."""

    earliest_s: int | None
    latest_s: int
    day: date | None = None  # set by the user, who gave no time

    @property
    def is_known(self) -> bool:
        return self.day is not None or self.earliest_s == self.latest_s

    def period(self) -> Period:
        """In which the game began."""
        if self.day:
            return Period.of_day(self.day)
        first = datetime.min if self.earliest_s is None else datetime.fromtimestamp(self.earliest_s)
        return Period(first, datetime.fromtimestamp(self.latest_s))

    def days(self) -> tuple[date, date]:
        """The first and last local day on which the game may have begun."""
        first, last = self.period()
        return first.date(), last.date()

    def as_json(self) -> dict[str, str | None]:
        if self.is_known:
            known = self.day or local(self.latest_s)
            return {"date": known.isoformat(), "not_before": None, "not_after": None}
        return {
            "date": None,
            "not_before": None if self.earliest_s is None else local(self.earliest_s).isoformat(),
            "not_after": local(self.latest_s).isoformat(),
        }

    def __str__(self) -> str:
        return self.in_words(languages.ENGLISH)

    def in_words(self, language_code: str) -> str:
        if self.day:
            return self.day.isoformat()
        latest = local(self.latest_s)
        if self.is_known:
            return latest.isoformat(" ", "minutes")[:16]
        say = languages.load(language_code).say
        if self.earliest_s is None:
            return say("date.by", day=latest.date())
        earliest = local(self.earliest_s)
        if earliest.date() == latest.date():
            first, last = f"{earliest:%H:%M}", f"{latest:%H:%M}"
            return say("date.between_times", day=latest.date(), earliest=first, latest=last)
        return say("date.between_days", earliest=earliest.date(), latest=latest.date())


def when_played(origin: Origin, started_s: int | None, first_seen_s: int, set_date: str) -> When:
    """The user's word goes first, then the gadget's calendar, then what a host worked out."""
    if set_date:
        return when_set(set_date)
    if known_s := origin.started or started_s:
        return When(known_s, known_s)
    # A bound after the game was seen comes from a computer whose clock was wrong.
    return When(origin.not_before if 0 < origin.not_before <= first_seen_s else None, first_seen_s)


def when_set(set_date: str) -> When:
    """Raises ValueError for anything but an ISO day, or an ISO day and time."""
    moment = datetime.fromisoformat(set_date)
    if not _FIRST_YEAR <= moment.year < 3000:
        raise ValueError("year out of range")
    if "T" in set_date:
        return When(int(moment.timestamp()), int(moment.timestamp()))
    end_of_day = datetime.combine(moment.date(), time.max)
    return When(int(moment.timestamp()), int(end_of_day.timestamp()), moment.date())


def start_by_uptime(origin: Origin, hello: dict[str, Any], now_s: int) -> int | None:
    """When a game began, if the gadget that said `hello` at `now_s` has had power ever since."""
    uptime_s = hello.get("uptime_s")
    same_spell = (hello.get("gadget"), hello.get("boot")) == (origin.gadget, origin.boot)
    if same_spell and isinstance(uptime_s, int) and uptime_s >= origin.uptime_s:
        return now_s - (uptime_s - origin.uptime_s)
    return None


def read_period(text: str) -> Period:
    """The whole of the day, the minute or the second that the user typed."""
    moment = _read_moment(text)
    if not isinstance(moment, datetime):
        return Period.of_day(moment)
    has_seconds = moment.second or re.search(r"\d:\d\d:\d\d", text)
    return Period(moment, moment if has_seconds else moment.replace(second=59))


def read_date_played(text: str) -> str:
    """A day, or a local day and time, as the user typed it, in the form that is stored."""
    moment = _read_moment(text)
    day = moment.date() if isinstance(moment, datetime) else moment
    if day.year < _FIRST_YEAR or day > date.today():
        raise ProblemError(f"No game can have been played on {day}.", "Check the year.")
    return (moment.astimezone() if isinstance(moment, datetime) else day).isoformat()


def local(unix_s: int) -> datetime:
    return datetime.fromtimestamp(unix_s, UTC).astimezone()


def _read_moment(text: str) -> date | datetime:
    """A day, or a local time in whole seconds."""
    text = text.strip()
    days_ago = {"today": 0, "yesterday": 1}.get(text.lower())
    if days_ago is not None:
        return date.today() - timedelta(days_ago)
    with suppress(ValueError):
        return date.fromisoformat(text)
    with suppress(ValueError, OverflowError, OSError):
        moment = datetime.fromisoformat(text).replace(microsecond=0)
        return moment.astimezone().replace(tzinfo=None) if moment.tzinfo else moment
    today = date.today()
    raise ProblemError(
        f'"{text}" is not a date.', f'Write it as {today}, "{today} 19:30", today or yesterday.'
    )
