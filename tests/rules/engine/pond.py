"""A small game as New Recruit writes it, read from its JSON. A thing's name is its id."""

from codex.store.folder import FolderShelf
from rules.engine.descriptions import describe
from rules.engine.visibility import name_of
from rules.lists.edits import commands
from tests.codex.samples import in_json
from tests.rules.small_data import Player

COLUMNS = [{"id": name, "name": name} for name in ("A", "Sv", "Keywords")]
LINE = [{"id": "slot", "targetId": "Line"}]


def part(collection, *parts, **keys):
    """A member of that collection, holding these parts."""
    for name, member in parts:
        keys[name] = [*keys.get(name, ()), member]
    return collection, keys


def named(collection, name, /, *parts, **keys):
    return part(collection, *parts, id=name, name=name, **keys)


def cost(value, type="pts"):
    return part("costs", typeId=type, value=value)


def entry(name, *parts, points=0, type="upgrade", **keys):
    return named("selectionEntries", name, cost(points), *parts, type=type, **keys)


def model(name, *parts, **keys):
    return entry(name, *parts, type="model", **keys)


def unit(name, *parts, **keys):
    role = part("categoryLinks", id=f"{name} role", targetId="Line", primary=True)
    return entry(name, role, *parts, type="unit", **keys)


def keyword(name):
    return part("categoryLinks", id=f"is {name}", targetId=name)


def group(name, *parts, **keys):
    return named("selectionEntryGroups", name, *parts, **keys)


def force(name, *parts, **keys):
    return named("forceEntries", name, *parts, categoryLinks=LINE, **keys)


def profile(name, *parts, type="Weapon", **values):
    columns = [{"typeId": key, "name": key, "$text": value} for key, value in values.items()]
    return named("profiles", name, *parts, typeId=type, characteristics=columns)


def limit(type, value, scope="parent", **keys):
    return part("constraints", **{"id": type, "type": type, "value": value, "scope": scope, **keys})


def one():
    return limit("min", 1), limit("max", 1)


def change(type, field, value, *parts, **keys):
    return part("modifiers", *parts, type=type, field=field, value=value, **keys)


def when(child, type="atLeast", value=1, scope="parent", collection="conditions", **keys):
    query = {"scope": scope, "childId": child, "shared": True, "includeChildSelections": True}
    return part(collection, type=type, value=value, **query, **keys)


def per(child, scope="parent"):
    return when(child, scope=scope, collection="repeats", repeats=1)


def joined(type, *parts, **keys):
    return part("conditionGroups", *parts, type=type, **keys)


def local(*parts, value=1, scope="parent"):
    return part("localConditionGroups", *parts, type="atLeast", value=value, scope=scope, repeats=1)


def shelf_of(*parts, core=(), columns=COLUMNS):
    _, system = part(
        "",
        named("costTypes", "pts"),
        *(named("categoryEntries", name) for name in ("Line", "Leader", "Swift")),
        *(named("profileTypes", name, characteristicTypes=columns) for name in ("Weapon", "Unit")),
        force("Patrol"),
        *core,
    )
    _, book = part("", *parts)
    return FolderShelf(
        in_json("core", "gameSystem", **system), in_json("rangers", system="core", **book)
    )


class Pond(Player):
    def __init__(self, *parts, **keys):
        super().__init__(shelf_of(*parts, **keys))

    def drop(self, id):
        self.edit(commands.Remove(id))

    def profiles(self, id):
        """By name: the values that are not empty, of a selection and all within it."""
        node = self.node(id)
        found = (it for each in (node, *node.walk()) for it in describe(each).profiles)
        return {it.name: [each.value for each in it.characteristics if each.value] for it in found}

    def name(self, id):
        return name_of(self.node(id))

    @property
    def problems(self):
        return [(each.code, each.severity, each.message) for each in self.evaluation.problems]
