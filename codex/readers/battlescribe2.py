"""BattleScribe formats 2.00 to 2.03, with New Recruit's additions."""

from sys import intern
from typing import Any

from codex.readers.battlescribe import described, role_of, shared_roles
from codex.readers.logic import LogicReader, Parts, is_new_recruits, of_category
from codex.readers.xml import MAX_NUMBER, Element, flag, items, local, number, parts, text
from codex.schema import (
    Book,
    BookLink,
    Category,
    CategoryLink,
    Characteristic,
    CostType,
    Entry,
    ForceEntry,
    FormatRule,
    Info,
    InfoGroup,
    InfoLink,
    Listing,
    Profile,
    ProfileType,
    Rule,
)

INFO = ("profiles", "rules", "infoGroups", "infoLinks")
ENTRIES = ("selectionEntries", "selectionEntryGroups", "entryLinks")
FORCES = ("forceEntries", "forceEntryLinks")
KINDS = {"selectionEntryGroup": "group", "entryLink": "link"}
MAX_STACKS = 30


def sort_index(element: Element) -> int | None:
    return int(number(element, "sortIndex")) if element.get("sortIndex") else None


def costs(found: Parts) -> dict[str, float]:
    return {
        cost.get("typeId") or cost.get("costTypeId", ""): number(cost, "value")
        for cost in items(found, "costs")
    }


def defaults(written: str) -> dict[str, Any]:
    """ "3", or "1,9" for two stacks."""
    figures = [each.strip() for each in written.split(",")[:MAX_STACKS]]
    numbers = tuple(int(min(float(each), MAX_NUMBER)) for each in figures if each.isdecimal())
    return {"default_number": sum(numbers), "default_numbers": numbers if numbers[1:] else ()}


def index_keys(element: Element, found: Parts) -> dict[str, Any]:
    aliases = element.iterfind("{*}alias") if "alias" in found else ()
    return {
        "aliases": tuple(name for each in aliases if (name := (each.text or "").strip())),
        "indexed": not flag(element, "noindex"),
    }


def characteristic(element: Element) -> Characteristic:
    get = element.get
    value = get("value") or element.text or ""
    return Characteristic(get("typeId") or get("characteristicTypeId", ""), get("name", ""), value)


class Reader:
    def __init__(self, listing: Listing) -> None:
        self.listing = listing
        self.categories: dict[str, Category] = {}
        self.roles: dict[str, str] = {}
        self.logic = LogicReader(new_recruit=False)

    def book(self, root: Element) -> Book:
        self.logic.new_recruit = is_new_recruits(root)
        self.roles = shared_roles(root, "sharedSelectionEntries", "categoryEntryId")
        found = parts(root)
        for element in items(found, "categoryEntries"):
            inner = parts(element)
            inner.pop("description", None)  # with no effect on a list
            category = Category(**self.category(element, inner))
            self.categories[category.id] = category
        forces = tuple(map(self.force, items(found, *FORCES)))
        shared_forces = tuple(map(self.force, items(found, "sharedForceEntries")))
        return Book(
            listing=self.listing,
            links=tuple(
                BookLink(e.get("targetId", ""), e.get("name", ""), flag(e, "importRootEntries"))
                for e in items(found, "catalogueLinks")
            ),
            publications={e.get("id", ""): e.get("name", "") for e in items(found, "publications")},
            categories=tuple(self.categories.values()),
            forces=forces,
            shared_forces=shared_forces,
            entries=tuple(self.entry(e, top_level=True) for e in items(found, *ENTRIES)),
            shared_entries=tuple(
                map(
                    self.entry, items(found, "sharedSelectionEntries", "sharedSelectionEntryGroups")
                )
            ),
            info=self.info(found, *INFO),
            shared_info=self.info(found, "sharedProfiles", "sharedRules", "sharedInfoGroups"),
            aimed_fields=tuple(sorted(self.logic.aimed_fields)),
            cost_types=tuple(map(self.cost_type, items(found, "costTypes"))),
            profile_types=tuple(map(self.profile_type, items(found, "profileTypes"))),
            unknown=self.take_unknown(found),
            new_recruit=self.logic.new_recruit,
        )

    def take_unknown(self, found: Parts) -> tuple[str, ...]:
        self.logic.note_unread(found)
        if not self.logic.unknown:
            return ()
        words, self.logic.unknown = tuple(dict.fromkeys(self.logic.unknown)), []
        return words

    def cost_type(self, element: Element) -> CostType:
        limit = number(element, "defaultCostLimit", -1)
        if limit == 0 and self.listing.format < "2.02":
            limit = -1  # the editors of that time wrote 0 for none
        name, modifiers = element.get("name", "").strip(), self.logic.modifiers(parts(element))
        return CostType(
            element.get("id", ""), name, limit, flag(element, "hidden"), tuple(modifiers)
        )

    def profile_type(self, element: Element) -> ProfileType:
        columns = {
            each.get("id", ""): each for each in items(parts(element), "characteristicTypes")
        }
        return ProfileType(
            id=element.get("id", ""),
            name=element.get("name", ""),
            characteristics={id: column.get("name", "") for id, column in columns.items()},
            formats={id: rules for id, each in columns.items() if (rules := self.formats(each))},
            long_texts=tuple(id for id, each in columns.items() if each.get("kind") == "longText"),
            sort_index=sort_index(element),
        )

    def formats(self, column: Element) -> tuple[FormatRule, ...]:
        found = []
        for rule in items(parts(column), "formatRules"):
            if (kind := rule.get("type", "regex")) == "regex":
                found.append(FormatRule(rule.get("match", ""), rule.get("replace", "")))
            else:
                self.logic.unknown.append(f'the format rule "{kind}"')
        return tuple(found)

    def limited(self, element: Element, found: Parts) -> dict[str, Any]:
        """What entries, categories and forces share. Read it last: what is left is unknown."""
        fields = described(element)
        if element.get("sortIndex"):
            fields["sort_index"] = sort_index(element)
        if found:
            fields["info"] = self.info(found, *INFO)
            if "constraints" in found:
                fields["constraints"] = tuple(self.logic.constraints(found))
            fields["modifiers"] = tuple(self.logic.modifiers(found)) if found else ()
            if "associations" in found and local(element.tag) in ("selectionEntry", "entryLink"):
                fields["associations"] = tuple(self.logic.associations(found))
            fields["unknown"] = self.take_unknown(found)
        return fields

    def category(self, element: Element, found: Parts) -> dict[str, Any]:
        fields = self.limited(element, found)
        if self.logic.new_recruit and "modifiers" in fields:
            fields["modifiers"] = tuple(map(of_category, fields["modifiers"]))
        return fields

    def force(self, element: Element) -> ForceEntry:
        found = parts(element)
        slots = tuple(map(self.category_link, items(found, "categoryLinks", "categoryEntries")))
        return ForceEntry(
            categories=slots,
            forces=tuple(map(self.force, items(found, *FORCES))),
            target=element.get("targetId", ""),
            costs=costs(found),
            forces_label=element.get("childForcesLabel", "").strip(),
            readme=(text(found, "readme") or element.get("readme", "")).strip(),
            exportable=element.get("exportable") != "false",
            **self.limited(element, found),
        )

    def category_link(self, element: Element) -> CategoryLink:
        fields = self.category(element, parts(element))
        target = element.get("targetId")
        if target is None:  # format 2.00 defines a category in each force that has it
            target = fields["id"]
            self.categories.setdefault(target, Category(id=target, name=fields["name"]))
        return CategoryLink(target=target, primary=flag(element, "primary"), **fields)

    def entry(self, element: Element, top_level: bool = False) -> Entry:
        get, found = element.get, parts(element)
        categories: tuple[CategoryLink, ...] = ()
        if "categoryLinks" in found:
            categories = tuple(map(self.category_link, items(found, "categoryLinks")))
        if top_level:
            categories += role_of(element, "categoryEntryId", self.roles)
        return Entry(
            kind=KINDS.get(local(element.tag)) or intern(get("type", "upgrade")),
            target=get("targetId", ""),
            default=get("defaultSelectionEntryId", ""),
            step=max(int(number(element, "step")), 1) if get("step") else 1,
            sub_type=get("subType", ""),
            flatten=get("flatten") == "true",
            collapsible=get("collapsible") == "true",
            collective=get("collective") == "true",
            imported=get("import") != "false",
            costs=costs(found) if "costs" in found else {},
            categories=categories,
            children=tuple(map(self.entry, items(found, *ENTRIES))) if found else (),
            **defaults(amount) if (amount := get("defaultAmount")) else {},
            **self.limited(element, found),
        )

    def info(self, found: Parts, *collections: str) -> tuple[Info, ...]:
        return tuple(map(self.one_info, items(found, *collections)))

    def one_info(self, element: Element) -> Info:
        get, found = element.get, parts(element)
        fields = described(element)
        kind: type[Info]
        match local(element.tag):
            case "profile":
                kind = Profile
                fields |= index_keys(element, found)
                fields["type"] = get("typeId") or get("profileTypeId", "")
                fields["type_name"] = get("typeName") or get("profileTypeName", "")
                columns = items(found, "characteristics")
                fields["characteristics"] = tuple(map(characteristic, columns))
            case "rule":
                kind = Rule
                fields |= index_keys(element, found)
                fields["text"] = text(found, "description")
            case "infoGroup":
                kind = InfoGroup
                fields["info"] = self.info(found, *INFO)
            case _:
                kind = InfoLink
                fields["target"] = get("targetId", "")
        if found:
            fields["modifiers"] = tuple(self.logic.modifiers(found, on_info=True))
            fields["unknown"] = self.take_unknown(found)
        return kind(**fields)
