"""One file of game data, as read and before its links are followed."""

from __future__ import annotations

from pathlib import PurePath

from codex.schema.codex_rule import CodexRule
from codex.schema.correction import Correction
from codex.schema.erratum import ShippedErratum
from codex.schema.info import Described, Info, Rule
from codex.schema.logic import Association, Constraint, Modifier
from codex.schema.record import Record
from codex.schema.traits import Allegiance, Traits

POINTS = "points"  # the id of the one cost type in format 1 and in our YAML
NO_DEFAULT = "none"  # as a group's default: it starts empty


class Limited(Described, frozen=True):
    constraints: tuple[Constraint, ...] = ()
    info: tuple[Info, ...] = ()
    sort_index: int | None = None  # its place when shown, the lowest first


class Category(Limited, frozen=True):
    """A battlefield role, or a keyword."""


class CategoryLink(Limited, frozen=True):
    """On an entry, a category that it has. On a force, a slot."""

    target: str = ""
    primary: bool = False


class Entry(Limited, frozen=True):
    """Something to choose, a group of such, or a link to either."""

    kind: str = "upgrade"  # or "unit", "model", "group", "link"
    target: str = ""  # of a link
    default: str = ""  # of a group: the id of a member, or of its link
    default_number: int = 0
    # Where the data gives several: one for each stack of its parent, or else for each of its own.
    default_numbers: tuple[int, ...] = ()
    step: int = 1  # by which its number moves
    sub_type: str = ""  # "unit-group", "crew" or "mount"
    flatten: bool = False  # its options are shown without its heading
    collapsible: bool = False
    associations: tuple[Association, ...] = ()
    collective: bool = False
    imported: bool = True  # offered in the books that link to this one
    costs: dict[str, float] = {}
    categories: tuple[CategoryLink, ...] = ()
    children: tuple[Entry, ...] = ()
    traits: Traits | None = None  # None where the source cannot state them


class ForceEntry(Limited, frozen=True):
    """A kind of detachment, with its force organisation chart."""

    categories: tuple[CategoryLink, ...] = ()
    forces: tuple[ForceEntry, ...] = ()
    target: str = ""  # of a link. A codex follows it, and its id is then "link::target"
    costs: dict[str, float] = {}
    forces_label: str = ""  # a heading for the detachments inside it
    readme: str = ""
    exportable: bool = True

    @property
    def compulsory_roles(self) -> set[str]:
        return {
            slot.target
            for slot in self.categories
            if any(each.kind == "min" and each.value > 0 for each in slot.constraints)
        }


class CostType(Record, frozen=True):
    id: str
    name: str
    default_limit: float = -1
    hidden: bool = False
    modifiers: tuple[Modifier, ...] = ()


class FormatRule(Record, frozen=True):
    """Rewrites a characteristic for display, in JavaScript's notation."""

    pattern: str
    replacement: str = ""


class ProfileType(Record, frozen=True):
    id: str
    name: str
    characteristics: dict[str, str] = {}  # names by id, in the order that they print
    formats: dict[str, tuple[FormatRule, ...]] = {}  # by a characteristic's id
    long_texts: tuple[str, ...] = ()  # the ids of those that need a line of their own
    sort_index: int | None = None


class BookLink(Record, frozen=True):
    target: str
    name: str = ""
    import_entries: bool = True


class Listing(Record, frozen=True):
    """A book's title page: enough to find it without reading it."""

    id: str
    name: str
    system: str  # the id of its core; a core's own
    file_name: str = ""
    revision: str = ""  # as its authors number it
    core: bool = False
    library: bool = False  # only for other books to link to
    format: str = ""  # "yaml", or BattleScribe's version
    authors: str = ""
    homebrew: bool = False  # a player's, and so on no shelf but theirs until they share it


class Book(Record, frozen=True):
    """A codex, a library, or a game system's core."""

    listing: Listing
    army: Allegiance | None = None  # None where the source cannot state it
    links: tuple[BookLink, ...] = ()
    publications: dict[str, str] = {}
    cost_types: tuple[CostType, ...] = ()
    profile_types: tuple[ProfileType, ...] = ()
    unit_types: tuple[Rule, ...] = ()
    reference: tuple[Rule, ...] = ()  # a game system's own quick reference: headings and text
    categories: tuple[Category, ...] = ()
    forces: tuple[ForceEntry, ...] = ()
    entries: tuple[Entry, ...] = ()
    info: tuple[Info, ...] = ()  # holds for every detachment
    shared_forces: tuple[ForceEntry, ...] = ()
    shared_entries: tuple[Entry, ...] = ()
    shared_info: tuple[Info, ...] = ()
    codex_rules: tuple[CodexRule, ...] = ()
    shipped_errata: tuple[ShippedErratum, ...] = ()  # ours, which are worked in already
    errata: tuple[Correction, ...] = ()  # a site's own, laid over those
    unknown: tuple[str, ...] = ()
    new_recruit: bool = False  # written with that program, and not with BattleScribe
    aimed_fields: tuple[str, ...] = ()  # of selections, that others' modifiers may change


def titles(listing: Listing) -> tuple[str, str]:
    """What a player may call it."""
    return listing.name, PurePath(listing.file_name).stem
