"""Every single edit that a player can make, as data: the builder's forms and the API post these."""

from typing import Any, Literal

import msgspec
from msgspec import UNSET, Struct, UnsetType

from rules.lists.document import Copies, Deploy, Name, Names, Notes, Points, Stated
from rules.lists.validation import convert


class Command(Struct, frozen=True, tag_field="op", forbid_unknown_fields=True):
    """`unit`, `selection` and `detachment` are ids in the list; `entry` is an id in the data."""


class SetDetails(Command, frozen=True, tag="set_details"):
    name: Name | UnsetType = UNSET
    player: Name | UnsetType = UNSET
    notes: Notes | UnsetType = UNSET
    points: Points | UnsetType | None = UNSET
    flyer_rules: bool | UnsetType = UNSET
    damaged_import: bool | UnsetType = UNSET


class AddDetachment(Command, frozen=True, tag="add_detachment"):
    system: str
    codex: str
    entry: str
    inside: str = ""


class RemoveDetachment(Command, frozen=True, tag="remove_detachment"):
    detachment: str


class RenameDetachment(Command, frozen=True, tag="rename_detachment"):
    detachment: str
    custom_name: Name = ""  # empty: the data's name for it


class SwitchCodex(Command, frozen=True, tag="switch_codex"):
    """To homebrew that extends its codex, or back. Refused if a choice would be lost."""

    detachment: str
    system: str
    codex: str


class AddUnit(Command, frozen=True, tag="add_unit"):
    detachment: str
    entry: str


class CopyUnit(Command, frozen=True, tag="copy_unit"):
    unit: str


class Reorder(Command, frozen=True, tag="reorder"):
    unit: str
    step: Literal[-1, 1]


class MoveUnit(Command, frozen=True, tag="move_unit"):
    unit: str
    detachment: str


class Bench(Command, frozen=True, tag="bench"):
    unit: str


class Unbench(Command, frozen=True, tag="unbench"):
    unit: str


class Remove(Command, frozen=True, tag="remove"):
    """A unit, an option, or a choice that the data has lost."""

    selection: str


class ReplaceLost(Command, frozen=True, tag="replace_lost"):
    """Put an entry in the place of a choice that the data has lost, with such options as fit."""

    selection: str
    entry: str


class SetOption(Command, frozen=True, tag="set_option"):
    selection: str
    entry: str
    number: Copies


class ClearGroup(Command, frozen=True, tag="clear_group"):
    """Take back the player's choices in a group."""

    selection: str
    entry: str


class SetNumber(Command, frozen=True, tag="set_number"):
    """Of one stack of like models."""

    selection: str
    number: Copies


class Split(Command, frozen=True, tag="split"):
    selection: str


class Gather(Command, frozen=True, tag="gather"):
    """Take into one stack the other models that are armed as it is."""

    selection: str


class Join(Command, frozen=True, tag="join"):
    unit: str
    host: str = ""  # empty: leave


class Embark(Command, frozen=True, tag="embark"):
    unit: str
    transport: str = ""  # empty: walk


class SetDeploy(Command, frozen=True, tag="deploy"):
    unit: str
    deploy: Deploy = ""


class SetWarlord(Command, frozen=True, tag="set_warlord"):
    unit: str = ""  # empty: nobody


class Describe(Command, frozen=True, tag="describe"):
    """Change those of a unit's particulars that are given."""

    unit: str
    custom_name: Name | UnsetType = UNSET
    notes: Notes | UnsetType = UNSET
    warlord_table: Name | UnsetType = UNSET
    disciplines: Names | UnsetType = UNSET
    combat_squads: bool | UnsetType = UNSET
    first_wave: bool | UnsetType = UNSET
    stated: Stated | UnsetType | None = UNSET


class Waive(Command, frozen=True, tag="waive"):
    code: Name
    waived: bool = True


class SetRuling(Command, frozen=True, tag="set_ruling"):
    code: Name
    enforced: bool | None = None  # None: disputed again


class AcceptPrices(Command, frozen=True, tag="accept_prices"):
    """Forget the prices that an imported roster was saved with."""


Edit = (
    SetDetails
    | AddDetachment
    | RemoveDetachment
    | RenameDetachment
    | SwitchCodex
    | AddUnit
    | CopyUnit
    | Reorder
    | MoveUnit
    | Bench
    | Unbench
    | Remove
    | ReplaceLost
    | SetOption
    | ClearGroup
    | SetNumber
    | Split
    | Gather
    | Join
    | Embark
    | SetDeploy
    | SetWarlord
    | Describe
    | Waive
    | SetRuling
    | AcceptPrices
)


def read_edit(data: Any) -> Edit:
    """From JSON or a form's fields, whose numbers are text."""
    return convert(data, Edit, "The edit")


def given(command: Command, *but: str) -> dict[str, Any]:
    fields = msgspec.structs.asdict(command).items()
    return {name: value for name, value in fields if value is not UNSET and name not in but}
