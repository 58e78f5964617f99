"""BattleScribe formats 1.14b and 1.15, which write limits and repeats as attributes."""

from collections import defaultdict
from collections.abc import Collection
from sys import intern
from typing import Any

from codex.readers.battlescribe import described, role_of, shared_roles
from codex.readers.collective import with_squad_limits
from codex.readers.xml import Element, flag, items, local, number, parts, text
from codex.schema import (
    POINTS,
    Book,
    Category,
    CategoryLink,
    Characteristic,
    Condition,
    ConditionGroup,
    Constraint,
    CostType,
    Entry,
    ForceEntry,
    Info,
    InfoLink,
    Listing,
    Modifier,
    Profile,
    ProfileType,
    Repeat,
    Rule,
)

Parts = dict[str, Element]
Limits = dict[str, dict[str, Any]]

SCOPES = {"direct parent": "parent", "force type": "force", "category": "primary-category"}
FIELDS = {"points limit": f"limit::{POINTS}", "total selections": "selections"}
TESTS = {
    "equal to": "equalTo",
    "not equal to": "notEqualTo",
    "less than": "lessThan",
    "greater than": "greaterThan",
    "at least": "atLeast",
    "at most": "atMost",
    "instance of": "instanceOf",
    "not instance of": "notInstanceOf",
}

# The attribute's name becomes the constraint's id, which is how modifiers refer to it.
ENTRY_LIMITS: Limits = {
    "Selections": {"shared": False, "nested_only": True},
    "Points": {"field": POINTS, "shared": False, "nested_only": True, "child_selections": True},
    "InForce": {"scope": "force", "child_selections": True},
    "InRoster": {"scope": "roster", "child_selections": True, "child_forces": True},
}
SLOT_LIMITS: Limits = {
    "Selections": {},
    "Points": {"field": POINTS, "child_selections": True},
    "Percentage": {"field": f"limit::{POINTS}", "percent": True, "child_selections": True},
}
FORCE_LIMITS: Limits = {name: {**limit, "scope": "self"} for name, limit in SLOT_LIMITS.items()}


def constraints(element: Element, limits: Limits, modified: Collection[str]) -> list[Constraint]:
    """The attributes that limit anything, or that a modifier may turn into a limit."""
    found = []
    for suffix, fields in limits.items():
        for kind, open_value in (("min", 0), ("max", -1)):
            id = kind + suffix
            value = number(element, id, open_value)
            if value != open_value or id in modified:
                found.append(Constraint(id=id, kind=kind, value=value, **fields))
    return found


def query(scope: str, child: str, field: str) -> dict[str, Any]:
    no_child = child in ("", "no child")
    return {
        "field": FIELDS.get(field, field),
        "scope": SCOPES.get(scope, scope),
        "child": "any" if no_child else child,
        "child_selections": not no_child and scope != "direct parent",
        "child_forces": scope == "roster",
    }


def conditions(found: Parts) -> tuple[Condition | ConditionGroup, ...]:
    read: list[Condition | ConditionGroup] = [
        Condition(
            test=TESTS.get(e.get("type", ""), e.get("type", "")),
            value=number(e, "value"),
            **query(e.get("parentId", ""), e.get("childId", ""), e.get("field", "")),
        )
        for e in items(found, "conditions")
    ]
    for element in items(found, "conditionGroups"):
        read.append(ConditionGroup(element.get("type", "and"), conditions(parts(element))))
    return tuple(read)


def modifier(element: Element) -> Modifier:
    get = element.get
    action, field, value = get("type", ""), get("field", ""), get("value", "")
    if action in ("hide", "show"):
        action, field, value = "set", "hidden", "true" if action == "hide" else "false"
    repeats: tuple[tuple[Repeat, ...], ...] = ()
    if flag(element, "repeat"):
        counted = query(
            get("incrementParentId", ""), get("incrementChildId", ""), get("incrementField", "")
        )
        every, times = number(element, "incrementValue", 1), int(number(element, "numRepeats", 1))
        repeats = ((Repeat(every=every, times=times, **counted),),)
    return Modifier(action, field, value, conditions(parts(element)), repeats)


def modifiers(found: Parts) -> tuple[Modifier, ...]:
    return tuple(map(modifier, items(found, "modifiers")))


def info(element: Element) -> Info:
    found = parts(element)
    fields = {**described(element), "modifiers": modifiers(found)}
    match local(element.tag):
        case "profile":
            characteristics = tuple(
                Characteristic(e.get("characteristicId", ""), e.get("name", ""), e.get("value", ""))
                for e in items(found, "characteristics")
            )
            type = element.get("profileTypeId", "")
            return Profile(type=type, characteristics=characteristics, **fields)
        case "rule":
            return Rule(text=text(found, "description"), **fields)
        case _:
            return InfoLink(target=element.get("targetId", ""), **fields)


def is_info(element: Element) -> bool:
    return local(element.tag) in ("profile", "rule") or element.get("linkType") in (
        "profile",
        "rule",
    )


def unread(found: Parts) -> tuple[str, ...]:
    return tuple(f"<{name}>" for name in found)


class Reader:
    def __init__(self, listing: Listing) -> None:
        self.listing = listing
        self.categories: dict[str, Category] = {}
        self.roles: dict[str, str] = {}
        self.modified_by_links: dict[str, set[str]] = defaultdict(set)

    def book(self, root: Element) -> Book:
        self.roles = shared_roles(root, "sharedEntries", "categoryId")
        for link in root.iter("{*}link"):
            for change in link.iter("{*}modifier"):
                self.modified_by_links[link.get("targetId", "")].add(change.get("field", ""))

        found = parts(root)
        forces = tuple(map(self.force, items(found, "forceTypes")))
        contents = list(items(found, "entries", "rules", "links"))
        entries = [self.entry(e, top_level=True) for e in contents if not is_info(e)]
        shared = [self.entry(e) for e in items(found, "sharedEntries", "sharedEntryGroups")]
        return Book(
            listing=self.listing,
            cost_types=(CostType(POINTS, "pts"),) if self.listing.core else (),
            profile_types=tuple(map(self.profile_type, items(found, "profileTypes"))),
            categories=tuple(self.categories.values()),
            forces=forces,
            entries=tuple(map(with_squad_limits, entries)),
            info=tuple(info(e) for e in contents if is_info(e)),
            shared_entries=tuple(map(with_squad_limits, shared)),
            shared_info=tuple(map(info, items(found, "sharedProfiles", "sharedRules"))),
            unknown=unread(found),
        )

    def profile_type(self, element: Element) -> ProfileType:
        columns = items(parts(element), "characteristics")
        names = {column.get("id", ""): column.get("name", "") for column in columns}
        return ProfileType(element.get("id", ""), element.get("name", ""), names)

    def limited(self, element: Element, found: Parts, limits: Limits) -> dict[str, Any]:
        """What entries, categories and forces share. Read it last: what is left is unknown."""
        fields = described(element)
        own = modifiers(found)
        modified = {m.field for m in own} | self.modified_by_links.get(fields["id"], set())
        counted_upwards = tuple(
            name for name, value in element.items() if name.startswith("count") and value == "true"
        )
        return {
            **fields,
            "modifiers": own,
            "constraints": tuple(constraints(element, limits, modified)),
            "unknown": unread(found) + counted_upwards,
        }

    def force(self, element: Element) -> ForceEntry:
        found = parts(element)
        slots = tuple(map(self.slot, items(found, "categories")))
        forces = tuple(map(self.force, items(found, "forceTypes")))
        fields = self.limited(element, found, FORCE_LIMITS)
        return ForceEntry(categories=slots, forces=forces, **fields)

    def slot(self, element: Element) -> CategoryLink:
        fields = self.limited(element, parts(element), SLOT_LIMITS)
        self.categories.setdefault(fields["id"], Category(id=fields["id"], name=fields["name"]))
        return CategoryLink(target=fields["id"], **fields)

    def entry(self, element: Element, top_level: bool = False) -> Entry:
        get, found, tag = element.get, parts(element), local(element.tag)
        contents = list(items(found, "entries", "entryGroups", "profiles", "rules", "links"))
        return Entry(
            kind={"link": "link", "entryGroup": "group"}.get(tag) or intern(get("type", "upgrade")),
            target=get("targetId", ""),
            default=get("defaultEntryId", ""),
            collective=flag(element, "collective"),
            costs={POINTS: number(element, "points")} if tag == "entry" else {},
            categories=role_of(element, "categoryId", self.roles) if top_level else (),
            children=tuple(self.entry(e) for e in contents if not is_info(e)),
            info=tuple(info(e) for e in contents if is_info(e)),
            **self.limited(element, found, {} if tag == "link" else ENTRY_LIMITS),
        )
