"""Installed game data. A revision's source is the truth, and all else can be rebuilt from it."""

from __future__ import annotations

import zlib
from collections.abc import Iterable
from operator import attrgetter
from typing import Any, ClassVar, Self, TypeVar, cast, get_args

import msgspec
from django.db import models

from codex.readers.files import Source
from codex.schema import Listing
from codex.schema.correction import Correction, Kind, errata_count
from codex.schema.erratum import ShippedErratum

LISTING_COLUMNS = {
    "id": "source_id",
    "name": "name",
    "system": "system__source_id",
    "file_name": "current__file_name",
    "revision": "current__number",
    "core": "core",
    "library": "library",
    "format": "current__format",
    "authors": "current__authors",
}


class GameSystem(models.Model):
    source_id = models.TextField("id in the source", unique=True)
    name = models.TextField()
    edition = models.CharField(max_length=8, blank=True, help_text="Empty for other games.")
    bundled = models.BooleanField(default=False)

    class Meta:
        ordering = ("name", "pk")

    def __str__(self) -> str:
        return f"{self.name} (bundled)" if self.bundled else self.name


def listing_from(columns: Iterable[Any]) -> Listing:
    return Listing(**dict(zip(LISTING_COLUMNS, columns, strict=True)))


def is_retired() -> models.Q:
    """A game system's core takes all its books with it."""
    cores = Codex.objects.filter(core=True, retired=True)
    return models.Q(retired=True) | models.Q(system__in=cores.values("system"))


class CodexQuerySet(models.QuerySet["Codex"]):
    def armies(self) -> Self:
        """The books that a detachment can be built from."""
        return self.offered().filter(core=False, library=False)

    def offered(self) -> Self:
        return self.exclude(is_retired())

    def retired(self) -> Self:
        return self.filter(is_retired())

    def listed_as(self, listing: Listing) -> Self:
        return self.filter(system__source_id=listing.system, source_id=listing.id)


class Codex(models.Model):
    """A book through all its revisions: an army's codex, a library, or a game system's core."""

    system = models.ForeignKey(GameSystem, models.PROTECT, related_name="codexes")
    source_id = models.TextField("id in the source")
    name = models.TextField()
    faction = models.TextField(blank=True)
    kind = models.CharField(max_length=16, blank=True)
    core = models.BooleanField(default=False)
    library = models.BooleanField(default=False)
    bundled = models.BooleanField(default=False)
    current = models.OneToOneField(
        "Revision", models.PROTECT, related_name="current_of", verbose_name="current revision"
    )
    shipped = models.CharField(
        max_length=32, blank=True, help_text="The revision that this release bundles, if any."
    )
    retired = models.BooleanField(default=False, help_text="Only the lists that have it keep it.")

    objects = CodexQuerySet.as_manager()

    class Meta:
        ordering = ("name", "pk")
        verbose_name_plural = "codexes"
        constraints = (
            models.UniqueConstraint(fields=("system", "source_id"), name="one_id_in_a_system"),
        )

    def __str__(self) -> str:
        return self.name

    @property
    def origin(self) -> str:
        return "built in" if self.bundled else "community data"

    @property
    def label(self) -> str:
        """For a chooser, where a bundled and a community book may cover one army."""
        edition = "" if self.bundled else self.system.edition
        about = (self.name, f"{edition} {self.origin}".strip(), self.current.errata_count)
        return " · ".join(filter(None, about))

    @property
    def listing(self) -> Listing:
        paths = (path.replace("__", ".") for path in LISTING_COLUMNS.values())
        return listing_from(attrgetter(*paths)(self))


class Revision(models.Model):
    """One state of a book, named by its source's hash. Lists pin it, so it never changes."""

    digest = models.CharField(max_length=32, primary_key=True)
    # Empty while its import is under way, and for homebrew.
    codex = models.ForeignKey(Codex, models.PROTECT, null=True, related_name="revisions")
    file_name = models.TextField()
    number = models.TextField(blank=True, help_text="As its authors number it.")
    format = models.TextField()
    authors = models.TextField(blank=True)
    imported = models.DateTimeField(auto_now_add=True)
    bundled = models.BooleanField(default=False, help_text="It came with some release.")
    warnings = models.JSONField(default=list, blank=True)
    indexed_by = models.CharField(
        max_length=32, blank=True, help_text="The version of the reader and facts behind its rows."
    )
    links_passed = models.CharField(
        max_length=32, blank=True, help_text="The seal of the books that it was indexed with."
    )
    entries = models.PositiveIntegerField(default=0, help_text="In those books.")
    # A revision with errata has no content of its own: it is its base, corrected as it is loaded.
    base = models.ForeignKey("self", models.PROTECT, null=True, blank=True, related_name="amended")
    mends = models.JSONField(default=list, blank=True, help_text="The errata that we ship.")
    corrections = models.JSONField(default=list, blank=True)

    class Meta:
        ordering = ("-imported",)

    def __str__(self) -> str:
        return f"{self.file_name}, {self.label}"

    @property
    def label(self) -> str:
        errata = f" with {self.errata_count}" if self.base_id else ""
        return f"revision {self.number or self.source_digest[:8]}{errata}"

    @property
    def exact_label(self) -> str:
        """Beside another of its book, which may well have the same number."""
        return f"{self.label} ({self.digest[:7]})"

    @property
    def source_digest(self) -> str:
        return self.base_id or self.digest

    @property
    def shipped_errata(self) -> list[ShippedErratum]:
        return msgspec.convert(self.mends, list[ShippedErratum])

    @property
    def errata(self) -> list[Correction]:
        return msgspec.convert(self.corrections, list[Correction])

    @property
    def errata_count(self) -> str:
        return errata_count(self.mends, self.corrections)


class Content(models.Model):
    """A revision's bytes, in a table of their own so that no listing or join loads them."""

    revision = models.OneToOneField(Revision, models.CASCADE, primary_key=True)
    reader = models.CharField(max_length=32, help_text="The version that compiled it.")
    compiled = models.BinaryField()
    deflated_source = models.BinaryField()  # empty with errata, whose base has it

    def __str__(self) -> str:
        return f"The content of {self.revision_id}"

    @property
    def source(self) -> Source:
        return Source(self.revision.file_name, zlib.decompress(self.deflated_source))


class Extract(models.Model):
    """Something worked out from a whole revision, which `codex.store.extracts` rebuilds at will."""

    revision = models.ForeignKey(Revision, models.CASCADE, db_index=False)
    kind = models.CharField(max_length=32)
    seal = models.CharField(max_length=32, help_text="Of the books that it was made from.")
    version = models.CharField(max_length=64, help_text="Of the code that made it.")
    deflated = models.BinaryField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("revision", "kind"), name="one_extract"),)

    def __str__(self) -> str:
        return f"The {self.kind} of {self.revision_id}"


class Origin(models.Model):
    """An address that data was installed from. Its books' file names are kept by their digests."""

    address = models.TextField(unique=True)
    installed = models.DateTimeField()
    taken = models.JSONField(help_text="Its books when it was last installed.")
    checked = models.DateTimeField()
    published = models.JSONField(help_text="Its books when it last answered.")
    failure = models.TextField(blank=True, help_text="Why the last check got no answer.")

    class Meta:
        ordering = ("address",)

    def __str__(self) -> str:
        return self.address


class Erratum(models.Model):
    """An administrator's correction, laid over every revision of its codex from now on."""

    codex = models.ForeignKey(Codex, models.CASCADE, related_name="errata")
    kind = models.CharField(max_length=16, choices=[(kind, kind) for kind in get_args(Kind)])
    target = models.TextField(help_text="The id of an entry, link, profile or rule.")
    aspect = models.TextField(blank=True)
    place = models.TextField()
    names = models.JSONField(default=list, help_text="To find it by, should its id change.")
    value = models.TextField("corrected to")
    reason = models.CharField(max_length=200, blank=True, help_text="Shown to players.")
    was = models.TextField(blank=True, help_text="What the source said when this was last saved.")

    examined = models.CharField(max_length=32, blank=True, help_text="The source last laid under.")
    source_says = models.TextField("the source says", blank=True)
    lost = models.BooleanField(default=False)

    class Meta:
        ordering = ("pk",)
        verbose_name_plural = "errata"
        constraints = (
            models.UniqueConstraint(
                fields=("codex", "kind", "target", "aspect"), name="one_erratum_for_a_detail"
            ),
        )

    def __str__(self) -> str:
        return f"{self.place}, {self.aspect or self.kind}"

    @property
    def key(self) -> tuple[Kind, str, str]:
        return cast(Kind, self.kind), self.target, self.aspect

    @property
    def notice(self) -> str:
        """Empty unless the source has changed the same thing since."""
        if self.lost:
            return "The source no longer has this, so the erratum does nothing."
        if self.source_says == self.value:
            return "The source now agrees, so the erratum can be deleted."
        if self.source_says == self.was:
            return ""
        how = "" if self.kind == "rule text" else f", from {self.was} to {self.source_says}"
        return f"The source has changed this too{how}. The erratum still holds."


Row = TypeVar("Row", bound="Derived")


class DerivedQuerySet(models.QuerySet[Row]):
    def current(self) -> Self:
        """Without the rows of a retired book, or of an import that is under way."""
        return self.filter(revision__in=Codex.objects.offered().values("current"))


class Derived(models.Model):
    """A row for searching and browsing. It is rebuilt at will, so nothing lasting points at it."""

    revision = models.ForeignKey(Revision, models.CASCADE)
    name = models.TextField()

    objects: ClassVar = DerivedQuerySet.as_manager()

    class Meta:
        abstract = True
        ordering = ("name", "pk")

    def __str__(self) -> str:
        return self.name


class UnitType(Derived):
    """Belongs to a game system's core, whichever book first names it."""

    text = models.TextField(blank=True)

    class Meta(Derived.Meta):
        default_related_name = "unit_types"


class SpecialRule(Derived):
    """A universal rule belongs to the core, and any other to its own book."""

    text = models.TextField(blank=True)

    class Meta(Derived.Meta):
        default_related_name = "special_rules"


class Wargear(Derived):
    profiles = models.JSONField(default=list, blank=True)
    rules = models.ManyToManyField(SpecialRule, blank=True)

    class Meta(Derived.Meta):
        default_related_name = "wargear"
        verbose_name_plural = "wargear"


class Unit(Derived):
    """A unit as its book prints it, before any choice or modifier."""

    entry_id = models.TextField(help_text="As lists name it.")
    role = models.TextField(blank=True, help_text="Empty if it comes only with another unit.")
    seats = models.PositiveIntegerField(null=True, blank=True)
    profiles = models.JSONField(default=list, blank=True)
    types = models.ManyToManyField(UnitType, blank=True)
    rules = models.ManyToManyField(SpecialRule, blank=True)
    wargear = models.ManyToManyField(Wargear, blank=True, help_text="What it has or may take.")

    class Meta(Derived.Meta):
        default_related_name = "units"
