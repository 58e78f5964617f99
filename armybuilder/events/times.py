"""An event's times are said in its own time zone."""

from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.utils.dateformat import format


@cache
def time_zones() -> list[str]:
    places = (name for name in available_timezones() if "/" in name and name[:4] != "Etc/")
    return ["UTC", *sorted(places)]


def spoken(moment: datetime, time_zone: str) -> str:
    """Such as "Fri 6 June 2014, 18:00 (Europe/London)"."""
    return f"{format(moment.astimezone(ZoneInfo(time_zone)), 'D j F Y, H:i')} ({time_zone})"
