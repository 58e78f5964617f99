"""How much one address may store. Cookies and accounts are free, so neither has a quota of its own.

A service spends before it writes. What is spent goes on a tab, which is settled after the request
or the job, so that no transaction waits for a row that a whole hall shares.
"""

from collections import defaultdict
from collections.abc import Container, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import lru_cache
from math import ceil
from threading import Lock
from time import time

from django.conf import settings
from django.db import DatabaseError
from django.db.models import F
from django.db.models.functions import Greatest
from django.utils.crypto import salted_hmac

from armybuilder.core.models import Meter

DAY = 24 * 60 * 60
ROW = 256  # bytes that a row and its indexes take, beside its text
TRIFLE = 30  # seconds of a quota's day, below which a debt is not yet worth a write
MAX_TRIFLES = 20_000


class QuotaSpent(Exception):
    """No `DataError`: the input is sound, and may be sent again in `seconds`."""

    def __init__(self, quota: "Quota", seconds: int) -> None:
        super().__init__(f"Your address has reached its limit of {quota.of} for now.")
        self.seconds = seconds


@dataclass(frozen=True)
class Quota:
    """A day's worth may be spent at once, and it comes back evenly over a day."""

    of: str
    a_day: int

    def spend(self, amount: int = 1) -> None:
        """Only the first spending on a tab can be refused, so that no work is left half done."""
        tab = current.get()
        if not (tab and settings.STORAGE_LIMIT_MB):  # the host's own commands have no tab
            return
        key = signed(self.of, tab.payer)
        if key not in tab.owed and key not in tab.trifles:
            clear_at = Meter.objects.filter(key=key).values_list("clear_at", flat=True).first()
            if clear_at and (wait := clear_at + DAY / self.a_day - time() - DAY) > 0:
                raise QuotaSpent(self, ceil(wait))
        tab.owed[key] += amount * DAY / self.a_day


PLAYERS = Quota("new accounts and visitors", a_day=2_000)
LISTS = Quota("new lists", a_day=2_000)
ENTRIES = Quota("new entries in events", a_day=500)
EVENTS = Quota("new events", a_day=100)
JOBS = Quota("mails and other jobs", a_day=1_000)


def spend_bytes(size: int) -> None:
    Quota("stored data", a_day=settings.STORAGE_LIMIT_MB * 1024 * 1024).spend(ROW + size)


@dataclass
class Tab:
    payer: str
    owed: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))  # seconds
    # Meters that had room a trifle ago. A click need not read them again until that is settled.
    trifles: Container[str] = ()


current: ContextVar[Tab | None] = ContextVar("tab", default=None)


@contextmanager
def unmetered() -> Iterator[None]:
    """For work that deleting brings with it, which no quota may refuse."""
    token = current.set(None)
    try:
        yield
    finally:
        current.reset(token)


@lru_cache(maxsize=1024)
def signed(purpose: str, text: str) -> str:
    return salted_hmac(purpose, text, algorithm="sha256").hexdigest()


def payer_at(address: str) -> str:
    return signed(__name__, address)


def current_payer() -> str:
    tab = current.get()
    return tab.payer if tab else ""


class Till:
    """Gathers trifles in memory, or every click would cost a second commit."""

    def __init__(self) -> None:
        self.trifles: dict[str, float] = {}
        self.lock = Lock()

    @contextmanager
    def running(self, tab: Tab) -> Iterator[None]:
        tab.trifles = self.trifles
        token = current.set(tab if tab.payer else None)
        try:
            yield
        finally:
            current.reset(token)
            with suppress(DatabaseError):  # what was done must still be told
                for key, seconds in tab.owed.items():
                    self.settle(key, seconds)

    def settle(self, key: str, seconds: float) -> None:
        with self.lock:
            seconds += self.trifles.pop(key, 0)
            if seconds < TRIFLE and len(self.trifles) < MAX_TRIFLES:
                self.trifles[key] = seconds
                return
        meter = Meter.objects.filter(key=key)
        while not meter.update(clear_at=Greatest(F("clear_at"), time()) + seconds):
            Meter.objects.get_or_create(key=key, defaults={"clear_at": time()})


def purge_meters() -> None:
    Meter.objects.filter(clear_at__lt=time() - DAY).delete()
