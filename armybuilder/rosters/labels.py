"""What a player calls their lists and versions. Neither makes a new version."""

from collections.abc import Iterable

from django.db import transaction

from armybuilder.rosters.models import MAX_TAG, StoredList, Tag, Version
from armybuilder.rosters.services import locked
from codex.schema import DataError
from rules.document import Name, Names
from rules.validation import convert

MAX_TAGS = 20


@transaction.atomic
def set_tags(*, stored: StoredList, tags: Iterable[str]) -> None:
    """Case and spacing make no difference, so that a tag is never there twice."""
    names = {" ".join(tag.casefold().replace(",", " ").split()) for tag in tags} - {""}
    if len(names) > MAX_TAGS:
        raise DataError(f"A list has at most {MAX_TAGS} tags.")
    if any(len(name) > MAX_TAG for name in names):
        raise DataError(f"A tag is at most {MAX_TAG} characters long.")
    convert(names, Names, "The tags")
    locked(stored).tags.all().delete()
    Tag.objects.bulk_create(Tag(stored=stored, name=name) for name in names)


def name_version(*, version: Version, name: str) -> None:
    version.name = convert(name.strip(), Name, "The version's name")
    version.save(update_fields=["name"])
