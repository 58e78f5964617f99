"""What the builder's templates are given.

Rows are dicts of plain values, so that what is drawn can be kept under the row itself: from one
click to the next, nearly every row stays the same. Figures are text already, and `edits` are JSON.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Literal, NotRequired, TypedDict

from armybuilder.builder.faults import LinkedProblem
from armybuilder.builder.menus import Menu
from armybuilder.catalog.books import StoredBook
from armybuilder.sheet.parts import Table
from codex.schema.correction import Correction
from codex.schema.erratum import ShippedErratum
from rules.army.briefing import Reserves
from rules.army.datasheet import Datasheet
from rules.army.house_rules import HouseRule
from rules.army.orders import Choice, Explained, Switch, Ticks
from rules.lists.document import ArmyList, Detachment, Particulars, Selection
from rules.options.controls import Kind
from rules.options.offers import Offer

Link = tuple[str, str]  # an id and a name
PricedLink = tuple[str, str, str]  # and its points


class Verdict(TypedDict):
    errors: int
    warnings: int
    all_clear: str


class Status(TypedDict):
    armies: str
    points: str
    limit: str
    difference: str
    over: bool
    left: str
    costs: list[str]
    share: str  # of the limit, from 0 to 1
    verdict: Verdict


# The army column


class Summary(TypedDict):
    name: str
    points: str
    kit: NotRequired[str]
    badges: NotRequired[list[tuple[str, str]]]  # text and tone
    guests: NotRequired[list[tuple[str, str, str]]]  # id, icon and name


class UnitRow(Summary):
    id: str
    is_open: bool
    depth: str
    faults: list[LinkedProblem]


class RoleRow(TypedDict):
    add: str
    anchor: str
    name: str
    tally: str
    closed: str  # what would open it
    entries: list[list[UnitRow]]
    faults: list[LinkedProblem]


class ArmyWideRow(TypedDict):
    id: str
    name: str
    choices: list[tuple[str, str, str]]  # entry, text, and its id if it is taken
    asks: bool
    chosen: str
    faults: list[LinkedProblem]


class DetachmentRow(TypedDict):
    id: str
    anchor: str
    name: str
    book: str
    shipped_errata: tuple[ShippedErratum, ...]
    errata: tuple[Correction, ...]
    points: str
    inner: bool
    takes_inner: bool
    inner_heading: str
    readme: list[str]
    is_empty: bool
    army_wide: list[ArmyWideRow]
    wanted: list[Offer]
    roles: list[RoleRow]
    spare_roles: list[tuple[str, str]]  # empty and unlimited, each with where to add to it
    bench: list[PricedLink]
    lost: list[Selection]
    faults: list[LinkedProblem]


# The picker


class OfferRow(TypedDict):
    entry: str
    name: str
    price: str
    points: str
    lack: str
    banned: bool
    spent: bool  # either of those
    full: bool
    extra: bool


class HitRow(OfferRow):
    note: str
    closed: bool
    opens: bool  # another choice might open it
    named: bool


class ExtrasSwitch(TypedDict):
    on: bool
    edits: NotRequired[str]


class Picker(TypedDict):
    detachment: str
    detachments: list[Link]
    role: str
    sections: list[tuple[str, list[OfferRow]]]
    holds_detachments: bool  # and no units
    extras: str  # what the switch shows
    switch: ExtrasSwitch | None


# A unit's options


class GearRow(TypedDict):
    holder: str
    entry: str
    name: str
    has_explanation: bool


class Section(TypedDict):
    gear: list[GearRow]
    rows: list[GroupRow | ControlRow | Below]
    lost: Sequence[Selection]


class Stack(Section):
    id: str
    name: str
    number: str
    has_twins: bool
    is_the_one: bool  # that has just been taken out, to be armed differently
    kit: str
    numbered: bool
    splittable: bool


class Below(TypedDict):
    """What hangs below a control."""

    kind: Literal["below"]
    id: str
    name: str
    faults: list[LinkedProblem]
    units: list[PricedLink]
    stacks: list[Stack]
    flat: bool  # the stacks are not set in
    folds: bool


class GroupRow(TypedDict):
    kind: Literal["group"]
    id: str
    holder: str
    entry: str
    name: str
    limits: str
    chosen: str
    open: bool
    faulty: bool
    optional: bool
    flat: bool
    price: str  # of choosing none
    section: Section
    faults: list[LinkedProblem]


class ControlRow(TypedDict):
    kind: Kind
    id: str
    holder: str
    entry: str
    name: str
    price: str
    taken: bool
    radios: str
    reason: str  # why it is closed
    has_explanation: bool
    limits: str
    state: Literal["", "taken", "closed"]
    opens: NotRequired[str]  # the edits that take what opens it
    number: NotRequired[str]  # these three are a stepper's
    ends: NotRequired[str]
    step: NotRequired[str]


# The panels


class Statement(TypedDict):
    types: list[tuple[str, bool]]  # and whether each is ticked
    rules: list[tuple[str, bool]]
    models: int | None
    seats: int | None


class Orders(TypedDict):
    menus: list[Menu]
    changes: str
    joined_by: str
    characters: list[Link]
    seats: str
    passengers: list[Link]
    leads: Choice | None
    may_stand_down: bool
    warlord_remark: str
    switches: list[Switch]
    ticks: list[Ticks]
    further_rules: list[Explained]
    stated: Statement | None
    faults: list[LinkedProblem]


class UnitPanel(TypedDict):
    id: str
    name: str
    entry: str
    said: Particulars
    is_army_wide: bool
    owner: Link | None
    summary: str
    points: str
    moves: list[tuple[str, str, str]]  # label, icon and edits
    datasheet: Datasheet | None  # in place of `stats`, `weapons` and `rules`
    stats: tuple[Table, ...]
    fights: bool
    weapons: tuple[Table, ...]
    rules: Collection[str]
    options: Section
    orders: Orders | None
    faults: list[LinkedProblem]


class OverviewPanel(TypedDict):
    is_empty: bool
    menus: list[Menu]


class FitsPanel(TypedDict):
    kinds: list[tuple[str, str]]  # each with its heading


class MemberRow(TypedDict):
    id: str
    name: str
    depth: str
    icon: str
    remark: str


class PartyRow(TypedDict):
    members: list[MemberRow]
    menu: Menu | None


class DeploymentPanel(TypedDict):
    has_menus: bool
    reserves: Reserves | None
    zones: list[tuple[str, list[PartyRow]]]


class DetachmentsPanel(TypedDict):
    outer: str  # the detachment that it goes inside
    old: str  # or the empty one whose place it takes
    place: str  # the query that says so
    shelves: list[tuple[str, list[StoredBook]]]
    book: StoredBook | None
    kinds: list[tuple[str, list[tuple[str, str]]]]  # under headings, each with its edits


class SettingsPanel(TypedDict):
    army_list: ArmyList
    limit: str
    detachments: list[tuple[Detachment, str, str]]  # with its kind and its book
    switches: list[Switch]
    waived: list[HouseRule]
    waive: Menu
    rulings: list[Menu]


Panel = UnitPanel | OverviewPanel | FitsPanel | DeploymentPanel | DetachmentsPanel | SettingsPanel


class ScreenContext(TypedDict):
    screen: str
    has_odds: bool
    has_one_detachment: bool
    status: Status
    detachments: list[DetachmentRow]
    panel_template: str
    panel: Panel
    faults: list[LinkedProblem]
    first_faults: list[LinkedProblem]
    more_faults: int
