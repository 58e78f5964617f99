"""BattleScribe formats 2.00 to 2.03, with New Recruit's additions."""

from collections.abc import Iterator
from typing import Any

from codex.readers.battlescribe import described, role_of, shared_roles
from codex.readers.xml import Element, flag, items, local, number, parts, text
from codex.schema import (
    Book,
    BookLink,
    Category,
    CategoryLink,
    Characteristic,
    Condition,
    ConditionGroup,
    Constraint,
    CostType,
    DataError,
    Entry,
    ForceEntry,
    Info,
    InfoGroup,
    InfoLink,
    Listing,
    Modifier,
    Profile,
    ProfileType,
    Repeat,
    Rule,
)

Parts = dict[str, Element]
Conditions = tuple[Condition | ConditionGroup, ...]

MAX_COPIES = 500_000
INFO = ("profiles", "rules", "infoGroups", "infoLinks")
ENTRIES = ("selectionEntries", "selectionEntryGroups", "entryLinks")
KINDS = {"selectionEntryGroup": "group", "entryLink": "link"}
REMARKS = ("comment", "readme", "alias")  # for people, with no effect on a list
REDIRECTS = ("affects", "scope")  # New Recruit's way to aim a modifier at other entries


def query(element: Element) -> dict[str, Any]:
    get = element.get
    scope = get("scope", "parent")
    return {
        "field": get("field", "selections"),
        "scope": "primary-category" if scope == "category" else scope,
        "child": get("childId", ""),
        "shared": get("shared") == "true",
        "child_selections": get("includeChildSelections") == "true",
        "child_forces": get("includeChildForces") == "true",
        "percent": get("percentValue") == "true",
    }


def constraint(element: Element) -> Constraint:
    kind, value = element.get("type", "max"), number(element, "value")
    return Constraint(id=element.get("id", ""), kind=kind, value=value, **query(element))


def repeat(element: Element) -> Repeat:
    return Repeat(
        every=number(element, "value", 1),
        times=int(number(element, "repeats", 1)),
        round_up=flag(element, "roundUp"),
        **query(element),
    )


def characteristic(element: Element) -> Characteristic:
    get = element.get
    value = get("value") or element.text or ""
    return Characteristic(get("typeId") or get("characteristicTypeId", ""), get("name", ""), value)


class Reader:
    def __init__(self, listing: Listing) -> None:
        self.listing = listing
        self.categories: dict[str, Category] = {}
        self.roles: dict[str, str] = {}
        # Words met since the last entry was finished; that entry answers for them.
        self.unknown: list[str] = []
        self.copies = 0

    def book(self, root: Element) -> Book:
        self.roles = shared_roles(root, "sharedSelectionEntries", "categoryEntryId")
        found = parts(root)
        for element in items(found, "categoryEntries"):
            category = Category(**self.limited(element, parts(element)))
            self.categories[category.id] = category
        forces = tuple(map(self.force, items(found, "forceEntries")))
        return Book(
            listing=self.listing,
            links=tuple(
                BookLink(e.get("targetId", ""), e.get("name", ""), flag(e, "importRootEntries"))
                for e in items(found, "catalogueLinks")
            ),
            publications={e.get("id", ""): e.get("name", "") for e in items(found, "publications")},
            cost_types=tuple(map(self.cost_type, items(found, "costTypes"))),
            profile_types=tuple(map(self.profile_type, items(found, "profileTypes"))),
            categories=tuple(self.categories.values()),
            forces=forces,
            entries=tuple(self.entry(e, top_level=True) for e in items(found, *ENTRIES)),
            shared_entries=tuple(
                map(
                    self.entry, items(found, "sharedSelectionEntries", "sharedSelectionEntryGroups")
                )
            ),
            info=self.info(found, *INFO),
            shared_info=self.info(found, "sharedProfiles", "sharedRules", "sharedInfoGroups"),
            unknown=self.take_unknown(found),
        )

    def note_unread(self, found: Parts) -> None:
        self.unknown += (f"<{name}>" for name in found if name not in REMARKS)

    def take_unknown(self, found: Parts) -> tuple[str, ...]:
        self.note_unread(found)
        words, self.unknown = tuple(dict.fromkeys(self.unknown)), []
        return words

    def cost_type(self, element: Element) -> CostType:
        limit = number(element, "defaultCostLimit", -1)
        if limit == 0 and self.listing.format < "2.02":
            limit = -1  # the editors of that time wrote 0 for none
        name = element.get("name", "").strip()
        return CostType(element.get("id", ""), name, limit, flag(element, "hidden"))

    def profile_type(self, element: Element) -> ProfileType:
        columns = items(parts(element), "characteristicTypes")
        names = {column.get("id", ""): column.get("name", "") for column in columns}
        return ProfileType(element.get("id", ""), element.get("name", ""), names)

    def limited(self, element: Element, found: Parts) -> dict[str, Any]:
        """What entries, categories and forces share. Read it last: what is left is unknown."""
        fields = described(element)
        if found:
            fields["constraints"] = tuple(map(constraint, items(found, "constraints")))
            fields["modifiers"] = tuple(self.modifiers(found))
            fields["info"] = self.info(found, *INFO)
            fields["unknown"] = self.take_unknown(found)
        return fields

    def force(self, element: Element) -> ForceEntry:
        found = parts(element)
        slots = tuple(map(self.category_link, items(found, "categoryLinks", "categoryEntries")))
        forces = tuple(map(self.force, items(found, "forceEntries")))
        return ForceEntry(categories=slots, forces=forces, **self.limited(element, found))

    def category_link(self, element: Element) -> CategoryLink:
        fields = self.limited(element, parts(element))
        target = element.get("targetId")
        if target is None:  # format 2.00 defines a category in each force that has it
            target = fields["id"]
            self.categories.setdefault(target, Category(id=target, name=fields["name"]))
        return CategoryLink(target=target, primary=flag(element, "primary"), **fields)

    def entry(self, element: Element, top_level: bool = False) -> Entry:
        get, found = element.get, parts(element)
        categories = tuple(map(self.category_link, items(found, "categoryLinks")))
        if top_level:
            categories += role_of(element, "categoryEntryId", self.roles)
        return Entry(
            kind=KINDS.get(local(element.tag)) or get("type", "upgrade"),
            target=get("targetId", ""),
            default=get("defaultSelectionEntryId", ""),
            default_number=int(amount) if (amount := get("defaultAmount", "")).isdecimal() else 0,
            collective=get("collective") == "true",
            imported=get("import") != "false",
            costs={
                cost.get("typeId") or cost.get("costTypeId", ""): number(cost, "value")
                for cost in items(found, "costs")
            },
            categories=categories,
            children=tuple(map(self.entry, items(found, *ENTRIES))),
            **self.limited(element, found),
        )

    def info(self, found: Parts, *collections: str) -> tuple[Info, ...]:
        return tuple(map(self.one_info, items(found, *collections)))

    def one_info(self, element: Element) -> Info:
        get, found = element.get, parts(element)
        fields = described(element)
        if found:
            fields["modifiers"] = tuple(self.modifiers(found))
        info: Info
        match local(element.tag):
            case "profile":
                info = Profile(
                    type=get("typeId") or get("profileTypeId", ""),
                    type_name=get("typeName") or get("profileTypeName", ""),
                    characteristics=tuple(map(characteristic, items(found, "characteristics"))),
                    **fields,
                )
            case "rule":
                info = Rule(text=text(found, "description"), **fields)
            case "infoGroup":
                info = InfoGroup(info=self.info(found, *INFO), **fields)
            case _:
                info = InfoLink(target=get("targetId", ""), **fields)
        self.note_unread(found)
        return info

    def modifiers(
        self,
        found: Parts,
        conditions: Conditions = (),
        repeats: tuple[tuple[Repeat, ...], ...] = (),
    ) -> Iterator[Modifier]:
        """Groups are flattened: each member takes on its groups' conditions and repeats."""
        for element in items(found, "modifiers", "modifierGroups"):
            get, inner = element.get, parts(element)
            if local(element.tag) == "modifierGroup":
                self.count_copies(element, inner)
            all_conditions = conditions + self.conditions(inner)
            own_repeats = tuple(map(repeat, items(inner, "repeats")))
            all_repeats = (*repeats, own_repeats) if own_repeats else repeats
            if local(element.tag) == "modifierGroup":
                yield from self.modifiers(inner, all_conditions, all_repeats)
            elif redirects := [name for name in REDIRECTS if get(name) not in (None, "", "self")]:
                self.unknown += (f"a modifier's {name}" for name in redirects)
            else:
                yield Modifier(
                    action=get("type", ""),
                    field=get("field", ""),
                    value=get("value", ""),
                    conditions=all_conditions,
                    repeats=all_repeats,
                    joiner=get("join", " "),
                    replaces=get("arg", ""),
                )
            self.note_unread(inner)

    def count_copies(self, group: Element, found: Parts) -> None:
        """Flattening copies a group's conditions to each member, which a small file can abuse."""
        handed_down = (found[name] for name in found if not name.startswith("modifier"))
        size = sum(1 for collection in handed_down for _ in collection.iter())
        self.copies += size * sum(1 for _ in group.iter("{*}modifier", "{*}modifierGroup"))
        if self.copies > MAX_COPIES:
            raise DataError(f"its modifier groups stand for more than {MAX_COPIES:,} conditions.")

    def conditions(self, found: Parts) -> Conditions:
        read: list[Condition | ConditionGroup] = [
            Condition(test=e.get("type", ""), value=number(e, "value"), **query(e))
            for e in items(found, "conditions")
        ]
        for element in items(found, "conditionGroups"):
            inner = parts(element)
            read.append(ConditionGroup(element.get("type", "and"), self.conditions(inner)))
            self.note_unread(inner)
        return tuple(read)
