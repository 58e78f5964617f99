"""Players' lists. The document is the truth, and the columns beside it serve listings."""

from __future__ import annotations

import uuid
import zlib
from datetime import datetime, timedelta
from functools import cached_property
from typing import TYPE_CHECKING, Self

import msgspec
from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from armybuilder.core.keys import new_share_token
from codex.models import Revision
from rules.lists.document import MAX_NAME, UNTITLED, ArmyList
from rules.lists.verdicts import all_clear
from rules.words import unless_blank

if TYPE_CHECKING:
    from armybuilder.events.models import Enlistment
    from rules.events.event_rules import EventRules

TIME_IN_BIN = timedelta(days=30)
MAX_CLICK = 64
MAX_TAG = 40

decode = msgspec.json.Decoder(ArmyList).decode


def share_path(token: str | None) -> str:
    return reverse("exports:share", kwargs={"token": token}) if token else ""


class Owner(models.Model):
    """An account, a browser with an owner cookie, or neither: a client with one list's token."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True)
    key_hash = models.CharField(max_length=64, null=True, blank=True, unique=True)
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return str(self.user or f"Visitor {self.pk}")


class ListQuerySet(models.QuerySet["StoredList"]):
    def live(self) -> Self:
        return self.filter(deleted=None)

    def binned(self) -> Self:
        return self.filter(deleted__gt=timezone.now() - TIME_IN_BIN)

    def kept(self) -> Self:
        return self.live() | self.binned()

    def expired(self) -> Self:
        return self.filter(deleted__lte=timezone.now() - TIME_IN_BIN)

    def with_event(self) -> Self:
        """So that a list which is built for none costs no query to find that out."""
        return self.select_related("enlistment")

    def summaries(self) -> Self:
        return self.defer("document", "words", "spent_ids")

    def matching(
        self,
        *,
        q: str = "",
        army: str = "",
        tag: str = "",
        limit: float | None = None,
        min_points: float | None = None,
        max_points: float | None = None,
    ) -> Self:
        """Each word of `q` is looked for in the name, player, armies, units and tags."""
        wanted = {
            "army__iexact": army,
            "tags__name": tag.casefold(),
            "limit": limit,
            "points__gte": min_points,
            "points__lte": max_points,
        }
        found = self.filter(**{key: it for key, it in wanted.items() if it not in ("", None)})
        for word in q.casefold().split():
            tags = Tag.objects.filter(stored=models.OuterRef("pk"), name__contains=word)
            found = found.filter(models.Q(words__contains=word) | models.Exists(tags))
        return found


class StoredList(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(Owner, models.CASCADE, related_name="lists")
    token_hash = models.CharField(
        max_length=64, null=True, blank=True, unique=True, help_text="Of its own API token."
    )
    created = models.DateTimeField(default=timezone.now)
    updated = models.DateTimeField(default=timezone.now)
    deleted = models.DateTimeField(null=True, blank=True, help_text="When it went in the bin.")

    version = models.PositiveIntegerField(default=0)
    undo_to = models.PositiveIntegerField(null=True, blank=True)
    redo_to = models.PositiveIntegerField(null=True, blank=True)
    spent_ids = models.TextField(
        blank=True, default="", help_text="The highest unit and detachment of its earlier versions."
    )
    revisions = models.ManyToManyField(Revision, through="PinnedRevision", related_name="lists")

    name = models.TextField(blank=True)
    army = models.TextField(blank=True, help_text="Of its first detachment.")
    points = models.FloatField(default=0)
    limit = models.FloatField(null=True, blank=True)
    legal = models.BooleanField(default=False)
    checked = models.CharField(
        max_length=8, blank=True, help_text="As in a report. Empty while the verdict is stale."
    )
    words = models.TextField(blank=True, help_text="What a search looks through, casefolded.")

    share_token = models.CharField(
        max_length=32, null=True, blank=True, unique=True, default=new_share_token
    )
    share_version = models.PositiveIntegerField(
        null=True, blank=True, help_text="Empty when the link follows the list."
    )

    # Last in the table, since SQLite reads through a long value to reach the columns after it.
    document = models.TextField()

    objects = ListQuerySet.as_manager()

    class Meta:
        ordering = ("-updated", "id")
        indexes = (
            models.Index(fields=("owner", "-updated"), name="lists_by_owner"),
            models.Index(
                fields=("deleted",), condition=models.Q(deleted__isnull=False), name="the_bin"
            ),
        )

    def __str__(self) -> str:
        return unless_blank(self.name) or UNTITLED

    def get_absolute_url(self) -> str:
        return reverse("builder:list", kwargs={"list_id": self.id})

    @cached_property
    def army_list(self) -> ArmyList:
        return decode(self.document)

    @property
    def enlisted(self) -> Enlistment | None:
        """Its tie to the event that it is built for."""
        return None if self._state.adding else getattr(self, "enlistment", None)

    @property
    def event_rules(self) -> EventRules | None:
        return self.enlisted.event.rules if self.enlisted else None

    @property
    def event_name(self) -> str:
        return self.enlisted.event.name if self.enlisted else ""

    @property
    def share_url(self) -> str:
        """A path. Empty while sharing is withdrawn."""
        return share_path(self.share_token)

    @property
    def all_clear(self) -> str:
        return all_clear(self.checked)

    @property
    def can_undo(self) -> bool:
        return self.undo_to is not None

    @property
    def can_redo(self) -> bool:
        return self.redo_to is not None

    @property
    def expires(self) -> datetime | None:
        return self.deleted + TIME_IN_BIN if self.deleted else None


class PinnedRevision(models.Model):
    """Game data that some version of a list is built on, and which therefore must stay."""

    stored = models.ForeignKey(StoredList, models.CASCADE, db_index=False)
    revision = models.ForeignKey(Revision, models.PROTECT)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("stored", "revision"), name="pinned_once"),)

    def __str__(self) -> str:
        return f"{self.stored_id} pins {self.revision_id}"


class Version(models.Model):
    """A list as one change left it. Undoing is a change too, so numbers only ever rise."""

    stored = models.ForeignKey(StoredList, models.CASCADE, related_name="versions", db_index=False)
    number = models.PositiveIntegerField()
    saved = models.DateTimeField(default=timezone.now)
    deflated = models.BinaryField()
    points = models.FloatField()
    legal = models.BooleanField()
    checked = models.CharField(
        max_length=8, blank=True, help_text="As in a report. Release 0.1 did not record it."
    )
    description = models.TextField()
    name = models.CharField(max_length=MAX_NAME, blank=True, help_text="Given by the player.")

    # Followed from version to version, these are the two stacks of undo and redo.
    undo_to = models.PositiveIntegerField(null=True, blank=True)
    redo_to = models.PositiveIntegerField(null=True, blank=True)

    click = models.CharField(max_length=MAX_CLICK, blank=True, help_text="The request behind it.")
    made = models.TextField(blank=True, help_text="The unit or detachment that the click added.")
    share_token = models.CharField(max_length=32, null=True, blank=True, unique=True)

    class Meta:
        ordering = ("-number",)
        constraints = (models.UniqueConstraint(fields=("stored", "number"), name="numbered_once"),)

    def __str__(self) -> str:
        return self.name or f"Version {self.number}"

    @cached_property
    def army_list(self) -> ArmyList:
        return decode(zlib.decompress(self.deflated))


class Tag(models.Model):
    stored = models.ForeignKey(StoredList, models.CASCADE, related_name="tags", db_index=False)
    name = models.CharField(max_length=MAX_TAG)

    class Meta:
        ordering = ("name",)
        constraints = (models.UniqueConstraint(fields=("stored", "name"), name="tagged_once"),)

    def __str__(self) -> str:
        return self.name


class EditLink(models.Model):
    """Hands a list to whoever follows it, once."""

    stored = models.OneToOneField(StoredList, models.CASCADE, related_name="edit_link")
    key_hash = models.CharField(max_length=64, unique=True)
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return f"The edit link of {self.stored_id}"
