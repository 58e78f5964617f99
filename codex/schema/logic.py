"""Limits, and the changes that depend on what else a list holds. The words are BattleScribe's."""

from __future__ import annotations

from codex.schema.record import Record

# New Recruit applies modifiers stage by stage, and in the order written only within one.
STAGES = {
    **dict.fromkeys(("set", "add", "remove", "set-primary", "unset-primary"), 1),
    **dict.fromkeys(("append", "prepend"), 2),
    **dict.fromkeys(("increment", "decrement", "multiply", "divide", "modulo"), 3),
    **dict.fromkeys(("power", "exponent", "triangular"), 3),
    **dict.fromkeys(("floor", "ceil"), 4),
    **dict.fromkeys(("cumulative-add", "cumulative-multiply", "cumulative-power", "replace"), 5),
}
# Scopes that mean the nearest selection of some kinds, going up.
KIND_SCOPES = {
    "unit": ("unit",),
    "model": ("model",),
    "upgrade": ("upgrade",),
    "model-or-unit": ("model", "unit"),
    "non-upgrade-entry": ("model", "unit", "mount", "crew"),
}
WITH_SELF = "-self"  # after such a scope: the asker may be the one, and is counted too
ON_INFO = "-of-info"  # the asker may be the one, as its profile or rule stands below it


class Query(Record, frozen=True):
    """How much of `field` there is in `scope`, among the selections that match `child`."""

    field: str = "selections"  # or "forces", a cost type's id, or "limit::" and that id
    scope: str = "parent"  # a word such as "force", or the id of something that encloses the asker
    child: str = ""  # the id of an entry, link, group or category; an entry's kind; or "any"
    shared: bool = True  # count an entry through all its links
    child_selections: bool = False
    child_forces: bool = False
    percent: bool = False
    # Of a local group: only the selections count of which all these hold, each asking for itself.
    where: tuple[Condition | ConditionGroup, ...] = ()


class Condition(Query, frozen=True, tag=0, tag_field="_"):
    test: str = "equalTo"
    value: float = 0
    times: int = 0  # of a local group, as a repeat has it


class ConditionGroup(Record, frozen=True, tag=1, tag_field="_"):
    joiner: str  # "and", "or", "not", "count", or one that calculates or compares
    conditions: tuple[Condition | ConditionGroup, ...]
    least: float = 1  # of "count": how many members must hold
    most: float = -1


class Repeat(Query, frozen=True):
    """Apply a modifier `times` times for each `every` that the query counts."""

    every: float = 1
    times: int = 1
    round_up: bool = False


class Constraint(Query, frozen=True):
    """A limit on its owner, which stands in for `child`. A value of -1 is no limit."""

    id: str = ""
    kind: str = "max"  # or "min"
    value: float = -1
    # As format 1's own limits are: void on a top-level entry, unless it shuts it for a while.
    nested_only: bool = False
    automatic: bool = False  # when it moves, the number follows
    negative: bool = False  # its value may be below 0, and -1 is then a number like any other
    message: str = ""  # the author's words for when it is broken

    @property
    def is_shut(self) -> bool:
        return (self.kind, self.field, self.value) == ("max", "selections", 0)


class Association(Query, frozen=True):
    """Its owner goes with some of the selections that the query finds, as an item with a model."""

    name: str = ""
    least: int = 0
    most: int = -1


class Aim(Record, frozen=True):
    """What a modifier changes in place of its owner: up to `scope`, and from there down."""

    scope: str = "self"
    itself: bool = True  # what the scope names
    entries: bool = False  # the selections in it
    forces: bool = False  # the detachments in it
    recursive: bool = False  # and theirs, at any depth
    only: str = ""  # those of this category or entry
    profiles: str = ""  # their profiles of the type of this name, and not themselves


class Modifier(Record, frozen=True):
    action: str  # "set", "increment", "append", "set-primary", ...
    field: str  # "name", "hidden", "category", or the id of a cost, constraint or characteristic
    value: str = ""
    conditions: tuple[Condition | ConditionGroup, ...] = ()
    # One tuple for the modifier and one for each group around it: summed within, multiplied across.
    repeats: tuple[tuple[Repeat, ...], ...] = ()
    joiner: str = " "  # what "append" and "prepend" put between the texts
    replaces: str = ""  # the text that "replace" looks for
    position: int = 0  # which number or match in a text: 1 is the first, and -1 the last
    unless_present: str = ""  # nothing is appended to a text that has this
    stage: int = 0  # see `STAGES`; 0 in BattleScribe's own data, which keeps the order written
    aim: Aim | None = None
    times: int = 1  # more once another's modifier has been judged: see `rules.engine.aiming`
