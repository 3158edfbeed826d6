"""Turning "first Saturday, 14:00 Europe/London" into instants, which is where time zones end."""

import re
from collections.abc import Callable, Iterator, Sequence
from datetime import date, datetime, time, timedelta
from functools import cache
from itertools import count, islice
from typing import Annotated, Self
from zoneinfo import ZoneInfo, available_timezones

from pydantic import Field, field_validator, model_validator

from domain.instants import Duration, Instant, instant
from domain.model import Model, Name
from domain.timetable import Slot

AHEAD, RENEW_BELOW = 60, 20
"""How many times are published at once, and how few may be left before more are."""

_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_WEEKS = {"first": 0, "second": 1, "third": 2, "fourth": 3}
_FORM = re.compile(r"(?P<days>.+?),? +(?:at +)?(?P<hour>\d{1,2}):(?P<minute>\d\d)(?: +(?P<zone>\S+))?")
_EXAMPLES = (
    "such as `first Saturday, 14:00 Europe/London`, `Monday and Thursday, 20:00 UTC` or `day, 9:00 UTC`"
)


class SlotWanted(Model):
    """Give `within`, `every` or `dates`, or none of them for no deadline."""

    applies_to: Name = "orders"
    """`orders`, `battles`, a phase, or a prompt's `kind`. The narrowest slot that fits a prompt applies."""
    within: Duration | None = None
    every: Name | None = None
    """Days, a time and an IANA zone: `first Saturday, 14:00 Europe/London`. Also `last`, `other`, `day`."""
    dates: Annotated[tuple[Instant, ...], Field(max_length=AHEAD)] = ()
    """Times with no pattern, in UTC: `2026-03-07T14:00:00.000Z`. After the last there is no deadline."""
    notice: Duration = Slot.model_fields["notice"].default
    """A prompt that opens closer than this to a scheduled time gets the next one."""

    @field_validator("every")
    @classmethod
    def _readable(cls, every: str | None) -> str | None:
        if every is not None:
            _read(every)
        return every

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if sum(map(bool, (self.within, self.every, self.dates))) > 1:
            raise ValueError("Give only one of `within`, `every` and `dates`")
        for each in self.dates:
            datetime.fromisoformat(each)  # its error names the part that is out of range
        return self


def publish(wanted: Sequence[SlotWanted], now: str) -> tuple[Slot, ...]:
    return tuple(
        Slot(
            **{name: value for name, value in each if name != "dates"},
            times=_times(each.every, now) if each.every else tuple(sorted(each.dates)),
        )
        for each in wanted
    )


def renewed(timetable: tuple[Slot, ...], now: str) -> tuple[Slot, ...]:
    """The same timetable, unless a schedule is running out. Published times never move."""

    def longer(slot: Slot) -> Slot:
        if not slot.every or slot.times[-RENEW_BELOW] > now:
            return slot
        times = slot.times
        while len(coming := tuple(each for each in times if each > now)) < RENEW_BELOW:
            times = (*coming, *_times(slot.every, times[-1], going_on=True))
        return slot.but(times=coming)

    return tuple(map(longer, timetable))


def _times(every: str, after: str, *, going_on: bool = False) -> tuple[str, ...]:
    falls_on, clock, zone, stride = _read(every)
    today = datetime.fromisoformat(after).astimezone(zone).date()
    days = filter(falls_on, (today + timedelta(days=ahead) for ahead in count()))
    # An hour that the clocks skip is read by the offset before, and one that they repeat is its first.
    moments: Iterator[str] = (instant(datetime.combine(day, clock, zone)) for day in days)
    first = stride - 1 if going_on else 0
    return tuple(islice((each for each in moments if each > after), first, first + AHEAD * stride, stride))


@cache
def _zones() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones() - {"localtime"}}


def _read(every: str) -> tuple[Callable[[date], bool], time, ZoneInfo, int]:
    if not (found := _FORM.fullmatch(every.strip().lower())):
        raise ValueError(f"A schedule is days, a time and a zone, {_EXAMPLES}")
    if found["zone"] is None:
        raise ValueError("A time needs its zone, such as Europe/London")
    if found["zone"] not in _zones():
        raise ValueError("The zone is not an IANA name, such as Europe/London, America/New_York or UTC")
    if int(found["hour"]) > 23 or int(found["minute"]) > 59:
        raise ValueError("A time runs from 00:00 to 23:59")
    words = [word for word in re.findall(r"\w+", found["days"]) if word not in ("every", "and", "the")]
    days = [place for place, day in enumerate(_DAYS) if day in words or f"{day}s" in words]
    rest = {word for word in words if word.removesuffix("s") not in _DAYS}
    fortnightly = rest == {"other"} and len(days) == 1
    if not (fortnightly or words == ["day"] or (days and rest <= {*_WEEKS, "last"})):
        raise ValueError(f"The days cannot be read: write them {_EXAMPLES}")
    weeks = [week for word, week in _WEEKS.items() if word in rest]

    def falls_on(day: date) -> bool:
        last = "last" in rest and (day + timedelta(days=7)).month != day.month
        in_its_week = last or (day.day - 1) // 7 in weeks or not (weeks or "last" in rest)
        return in_its_week and (not days or day.weekday() in days)

    clock = time(int(found["hour"]), int(found["minute"]))
    return falls_on, clock, ZoneInfo(_zones()[found["zone"]]), 2 if fortnightly else 1
