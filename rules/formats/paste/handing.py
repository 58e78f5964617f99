"""Handing one option to those in a unit who can take it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from math import inf

from msgspec.structs import replace

from codex.schema import Option
from rules.engine.categories import candidate
from rules.engine.limits import bounds, ceilings, floors, read, room
from rules.engine.quotes import quote
from rules.engine.tree import Node
from rules.engine.visibility import is_hidden
from rules.formats.paste.offers import Path, usual
from rules.formats.paste.sizes import is_model
from rules.lists.document import MAX_NUMBER
from rules.lists.edits import defaults
from rules.lists.edits.primitives import add, duplicate, is_instanced, set_number


def spare_of(node: Node) -> int:
    """How many of a default would give way to the player's choice."""
    return node.number if defaults.is_spare(node) else 0


def is_fixed(option: Option) -> bool:
    """It is compulsory, whatever else is taken."""
    return any(not it.modifiers for it in option.derive(floors))


def space(holder: Node, option: Option) -> float:
    """How many more it can hold, once defaults have given way."""
    own = room(Node(holder, option)) + sum(map(spare_of, holder.copies(option)))
    for group in option.groups:
        if (left := room(Node(holder, group))) < own:
            rivals = (it for it in holder.children if group in it.option.groups)
            yielding = (it for it in rivals if it.option is option or not is_fixed(it.option))
            own = min(own, left + sum(map(spare_of, yielding)))
    return own


def wide_space(holder: Node, option: Option) -> float:
    """By the limits that count beyond one model."""
    wide = (limit for limit in option.derive(ceilings) if not limit.local)
    readings = (read(limit, Node(holder, option)) for limit in wide)
    return min((it.allowed - it.actual for it in readings if it), default=inf)


def claim(node: Node) -> None:
    node.selection = replace(node.selection, default=False)


def release(node: Node) -> None:
    node.selection = replace(node.selection, default=True)


def is_pool(option: Option) -> bool:
    """It is counted for a whole stack of models, and takes no place of one model's."""
    return option.pooled and option.groups[0].pooled


def split_off(stack: Node, number: int) -> Node | None:
    """Leaves that many in the stack, and returns the rest."""
    if not 0 < number < stack.number:
        return None
    rest = duplicate(stack)
    set_number(rest, stack.number - number)
    set_number(stack, number)
    return rest


def put(holder: Node, option: Option, number: int, apart: bool = False) -> Node:
    """As the player's choice. `apart` keeps it from others of its kind, since options follow."""
    copies = holder.copies(option)
    spare = next((it for it in copies if defaults.is_spare(it)), None)
    plain = not apart and not option.traits.unit and not option.derive(is_instanced)
    own = next((it for it in copies if plain and not it.selection.default), None)
    if own and all(map(defaults.is_spare, own.children)):
        if spare:
            set_number(spare, max(0, spare.number - number))
        set_number(node := own, min(MAX_NUMBER, own.number + number))
    elif node := spare:  # type: ignore[assignment]
        split_off(node, number)
        set_number(node, min(MAX_NUMBER, number))
        claim(node)
    else:
        node = add(holder, option, min(MAX_NUMBER, number))
        defaults.fill(node)
    for group in reversed(option.groups):
        excess = -room(Node(holder, group))
        for rival in [it for it in holder.children if group in it.option.groups][::-1]:
            if excess > 0 and not is_fixed(rival.option) and (given := spare_of(rival)):
                set_number(rival, max(0, given - int(excess)))
                excess -= given
    return node


@dataclass
class Spot:
    """One way to an option: down from a selection that is there already."""

    anchor: Node
    rest: Path
    stack: Node | None  # the models on the way, if they are there already
    hidden: bool = False
    room: float = 0
    price: float = 0
    detours: int = 0
    is_dear: bool = False  # something that costs points has to be bought on the way

    @property
    def new_model(self) -> Option | None:
        return next((each for each in self.rest if is_model(each)), None)

    @property
    def is_there(self) -> bool:
        """As a default, so that to name it changes nothing."""
        copies = self.anchor.copies(self.rest[0]) if len(self.rest) == 1 else ()
        return any(map(defaults.is_spare, copies))

    def survey(self) -> "Spot":
        holder, self.room = self.anchor, inf
        free = holder.option.derive(usual)
        for option in self.rest:
            node = candidate(holder, option) if holder is self.anchor else Node(holder, option)
            self.hidden |= is_hidden(node)
            left = space(holder, option) if holder is self.anchor else bounds(node)[1]
            is_counted = option is (self.new_model or self.rest[-1])
            self.room = min(self.room, left if is_counted or left < 1 else inf)
            self.price += quote(node) if option not in free or is_model(option) else 0
            if not (option is self.rest[-1] or option in free or is_model(option)):
                self.detours += 1
                self.is_dear |= any(option.costs.values())
            holder = node
        return self


def spots(holder: Node, path: Path, stack: Node | None = None) -> Iterator[Spot]:
    stack = (
        holder
        if holder.option.traits.models and (stack is None or is_model(holder.option))
        else stack
    )
    step, *rest = path
    copies = holder.copies(step) if rest else []
    for copy in copies:
        yield from spots(copy, tuple(rest), stack)
    if not copies or (is_model(step) and bounds(copies[0])[1] > 1):
        yield Spot(holder, path, stack).survey()


def hand_to(spot: Spot, number: int, apart: bool) -> tuple[Node, Node | None]:
    """Returns the option as it was taken, and the model that was added to bear it, if one was."""
    holder, model = spot.anchor, None
    counted = spot.new_model or spot.rest[-1]
    for option in spot.rest:
        is_last = option is spot.rest[-1]
        present = holder.copies(option)
        if not is_last and option is not counted and present:
            holder = present[0]
            continue
        many = number if option is counted or (is_last and model and option.pooled) else 1
        holder = put(holder, option, many, apart or not is_last)
        model = holder if option is spot.new_model else model
    return holder, model


def armament(stack: Node | None) -> int:
    return sum(not it.selection.default for it in stack.walk()) if stack else 0


def bearer(node: Node) -> Node | None:
    """The models that it is, or is wargear of."""
    around = (
        each for each in node.lineage() if each.option.traits.models or each.option.traits.unit
    )
    found = next(around, None)
    return found if found and found.option.traits.models else None


def all_spots(holders: Sequence[Node], paths: Sequence[Path], but: Collection[Node]) -> list[Spot]:
    found = (
        it for each in holders for path in paths[:24] for it in spots(each, path, bearer(each))
    )
    every = list(found)
    near = [each for each in every if not each.is_dear and not each.hidden]
    return [each for each in near or every if each.stack not in but or each.new_model]
