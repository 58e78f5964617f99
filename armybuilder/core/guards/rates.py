"""How often one address may ask. It is counted in the process's memory, and costs no query."""

from collections import OrderedDict
from functools import lru_cache
from ipaddress import IPv6Address, ip_address
from threading import Lock
from time import monotonic

from django.conf import settings
from django.http import HttpRequest

BURST_MINUTES = 2  # an address that has been quiet may spend this much of its allowance at once
MAX_ADDRESSES = 20_000  # beyond which the longest silent is forgotten


class RateLimit:
    """A token bucket for each address, kept as the time at which it will be full again."""

    def __init__(self, per_minute: int) -> None:
        self.per_minute = per_minute
        self.full_at: OrderedDict[str, float] = OrderedDict()
        self.lock = Lock()

    def spend(self, address: str) -> float:
        """0 if the request may go ahead, or else the seconds until one may."""
        if not self.per_minute:
            return 0
        with self.lock:
            now = monotonic()
            before = max(self.full_at.pop(address, now), now)
            owed = before - now + 60 / self.per_minute
            wait = max(round(owed - 60 * BURST_MINUTES, 6), 0)
            self.full_at[address] = before if wait else now + owed
            if len(self.full_at) > MAX_ADDRESSES:
                self.full_at.popitem(last=False)
        return wait


def address_of(request: HttpRequest) -> str:
    """Each proxy appends the address that it saw. What stands before theirs, anyone can write."""
    forwarded = request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")
    hops = [*filter(None, map(str.strip, forwarded)), request.META.get("REMOTE_ADDR", "")]
    try:
        return household_of(hops[-1 - settings.PROXIES :][0])
    except ValueError:
        return str(hops[-1])


@lru_cache(maxsize=1024)
def household_of(written: str) -> str:
    address = ip_address(written)
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or address.packed[:8].hex())  # a household has a whole /64
    return str(address)


def is_costly(request: HttpRequest) -> bool:
    """It sets type, hashes a password, makes an account or sends mail."""
    path = request.path_info
    if request.method == "POST":
        return path.startswith(("/account/", "/admin/login/", "/set-up/"))
    return path.endswith(".pdf")
