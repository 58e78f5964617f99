"""Who may see which list. To anyone else a list does not exist, so every refusal is a 404."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, overload
from uuid import UUID

from django.db.models import Q
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils import timezone

from armybuilder.core import quotas
from armybuilder.core.keys import hashed, new_key
from armybuilder.lists.models import ListQuerySet, Owner, StoredList, Version
from codex.store.database import shelf
from rules.lists.document import ArmyList
from rules.lists.published import published

OWNER_COOKIE = "owner"
LIVE = StoredList.objects.live().with_event().order_by()


@dataclass(frozen=True)
class SharedList:
    stored: StoredList
    source: StoredList | Version
    version: int
    fixed: bool  # the link stays on this version

    @cached_property
    def army_list(self) -> ArmyList:
        return published(self.source.army_list, shelf)


def owners(request: HttpRequest, path: str = "") -> Q:
    """Matches the one owner that a request speaks for, if there is one."""
    if request.user.is_authenticated:
        return Q((f"{path}user_id", request.user.pk))
    return Q((f"{path}key_hash", hashed(request.COOKIES.get(OWNER_COOKIE, ""))))


@overload
def owner_of(request: HttpRequest, create: Literal[True]) -> Owner: ...
@overload
def owner_of(request: HttpRequest, create: bool = False) -> Owner | None: ...
def owner_of(request: HttpRequest, create: bool = False) -> Owner | None:
    owner = Owner.objects.filter(owners(request)).first()
    if owner or not create:
        return owner
    if request.user.is_authenticated:
        return Owner.objects.get_or_create(user=request.user)[0]
    quotas.PLAYERS.spend()
    key = request.COOKIES[OWNER_COOKIE] = new_key()  # the middleware sends it to the browser
    return Owner.objects.create(key_hash=hashed(key))


def all_my_lists(request: HttpRequest) -> ListQuerySet:
    """With those in the bin."""
    return StoredList.objects.filter(owners(request, "owner__"))


def my_lists(request: HttpRequest) -> ListQuerySet:
    """The last changed first. Add `.summaries()` to leave the documents behind."""
    return all_my_lists(request).live()


def owned_list(request: HttpRequest, list_id: UUID | str) -> StoredList:
    for stored in LIVE.filter(owners(request, "owner__"), pk=list_id):
        return stored
    raise Http404


def lists_opened_by(api_token: str) -> ListQuerySet:
    return StoredList.objects.filter(token_hash=hashed(api_token))


def version_of(stored: StoredList, number: int) -> Version:
    return get_object_or_404(stored.versions, number=number)


def binned_list(request: HttpRequest, list_id: UUID) -> StoredList:
    return get_object_or_404(all_my_lists(request).binned(), pk=list_id)


def offered_list(key: str) -> StoredList:
    """The list that an edit link would hand over."""
    return get_object_or_404(
        StoredList.objects.live(),
        edit_link__key_hash=hashed(key),
        edit_link__expires__gt=timezone.now(),
    )


def shared_list(token: str) -> SharedList:
    if not re.fullmatch(r"[\w-]+", token, re.ASCII):
        raise Http404
    stored = LIVE.filter(share_token=token).first()
    if stored and stored.share_version is None:
        return SharedList(stored, stored, stored.version, fixed=False)
    which = Q(stored=stored, number=stored.share_version) if stored else Q(share_token=token)
    versions = Version.objects.select_related("stored__enlistment__event")
    version = get_object_or_404(versions, which, stored__deleted=None)
    return SharedList(version.stored, version, version.number, fixed=True)
