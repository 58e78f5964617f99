from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.models import User
from django.http import HttpRequest

from armybuilder.accounts.guessing import Guesser

MOST_AT_AN_ADDRESS = 3  # accounts tried, since each costs a hash of the password


class LimitedBackend(ModelBackend):
    """Limits attempts wherever a password is tried, the admin's page included."""

    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **kwargs: Any,
    ) -> User | None:
        for name in accounts_called(username) if username else ():
            guesser = Guesser(request, name)
            if not guesser.may_guess():
                continue
            if user := super().authenticate(request, name, password, **kwargs):
                guesser.was_right()
                return user
        return None


def accounts_called(typed: str) -> list[str]:
    """The usernames that it may mean.

    Nobody proves that an address is theirs, so a later account must not crowd out an earlier one.
    """
    usernames = User.objects.order_by("pk").values_list("username", flat=True)
    named = usernames.filter(username=as_registered(typed))
    addressed = usernames.filter(email__iexact=typed)[:MOST_AT_AN_ADDRESS] if "@" in typed else ()
    return list(dict.fromkeys([*named, *addressed])) or [typed]


def as_registered(username: str) -> str:
    """A phone's keyboard adds a capital of its own."""
    names = User.objects.filter(username__iexact=username).values_list("username", flat=True)
    return username if username in names or not names else names[0]
