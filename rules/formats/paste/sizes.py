"""How many models a unit has, as its player counts them."""

from typing import Literal

from codex.schema import Option
from codex.schema.traits import CHARACTER
from rules.engine.categories import candidate
from rules.engine.conditions import queries
from rules.engine.limits import bounds, ceilings, fixed_bounds, floors, room
from rules.engine.quotes import least_number, quote
from rules.engine.tree import Holder, Node
from rules.engine.visibility import is_offered
from rules.formats.paste.offers import CARRYING
from rules.formats.paste.words import COLLECTIVE, Words, stems_of
from rules.lists.document import MAX_NUMBER
from rules.lists.edits import defaults
from rules.lists.edits.primitives import add, set_number

# "10 Scouts" counts the squad with its leader. It may also leave him out, or count the drones too.
Counting = Literal["squad", "ranks", "all"]


def members(unit: Holder) -> list[Node]:
    """The selections within it, without those of other units."""
    found = [each for each in unit.children if not each.option.traits.unit]
    return found + [inner for each in found if each.children for inner in members(each)]


def is_model(option: Option) -> bool:
    return bool(option.traits.models) and not option.traits.unit and not option.traits.promotes


def figures(unit: Node) -> list[Node]:
    """Its models, without the crew of each."""
    inner = (each for each in unit.children if not each.option.traits.unit)
    return [it for each in inner for it in ([each] if is_model(each.option) else figures(each))]


def bare_name(option: Option) -> Words:
    """Without the wargear that the data may name a model by."""
    name = stems_of(CARRYING.split(option.name)[0].partition("(")[0])
    return tuple(word for word in name if word not in COLLECTIVE)


def name_words(option: Option) -> set[str]:
    return set(bare_name(option))


def is_plain(model: Node) -> bool:
    """No one of its stack has been armed apart from the rest."""
    return all(each.option.pooled or defaults.is_spare(each) for each in model.children)


def is_lone(model: Node) -> bool:
    """A group allows only one, though it has no limit itself."""
    return any(bounds(Node(model.parent, group))[1] == 1 for group in model.option.groups[:1])


def plainest(model: Node) -> Option:
    """The data's default may be one that pays for its weapon."""
    option = model.option
    common = name_words(option) & name_words(model.parent.option)

    def is_like(other: Option) -> bool:
        is_kin = bool(common) and common <= name_words(other) <= name_words(option)
        return is_kin or bare_name(other) == bare_name(option)

    kin = (it for it in model.parent.option.choices.values() if is_like(it))
    nodes = (Node(model.parent, it) for it in kin if it.groups == option.groups and is_model(it))
    found = [each for each in nodes if is_offered(each) and bounds(each)[1] >= bounds(model)[1]]
    return option if least_number(option) else min((model, *found), key=quote).option


class Ranks:
    """The models of which a unit can have more. Made from the unit with only its defaults."""

    def __init__(self, unit: Node) -> None:
        self.unit = unit
        self.path: tuple[Option, ...] = ()  # to the rank and file
        self.usual_number = 0
        stacks = [it for it in figures(unit) if bounds(it)[1] > 1 and not is_lone(it)]
        if unit.option.traits.models:
            stacks = [each for each in stacks if self.is_kin(each.option)]
        if best := max(stacks, key=lambda each: each.number, default=None) or self.first_offered():
            self.path = tuple(each.option for each in best.lineage())[::-1]
            self.path = self.path[self.path.index(unit.option) + 1 :]
            self.usual_number = best.number if best.id else 0
            self.path = (*self.path[:-1], plainest(best))
        self.usual_size = self.size("squad")

    def is_kin(self, option: Option) -> bool:
        unit = self.unit.option
        is_more = bool({"additional", "extra"} & name_words(option))
        return unit.traits.models > 1 or is_more or bare_name(option)[-1:] == bare_name(unit)[-1:]

    def first_offered(self) -> Node | None:
        unit = self.unit
        options = (
            each for each in unit.option.choices.values() if each.kind == "model" or each.costs
        )
        nodes = (candidate(unit, each) for each in options if is_model(each))
        found = [it for it in nodes if bounds(it)[1] > 1 and is_offered(it) and not is_lone(it)]
        kin = [each for each in found if self.is_kin(each.option)]
        has_one = any(is_model(it.option) for it in members(unit)) or unit.option.traits.models
        alike = [
            it
            for it in found
            if any(set(it.option.groups) & set(m.option.groups) for m in unit.children)
        ]
        return min(kin or alike or ([] if has_one else found), key=quote, default=None)

    @property
    def option(self) -> Option | None:
        return self.path[-1] if self.path else None

    @property
    def group(self) -> Option | None:
        """The one whose limit is on the size of the squad."""
        groups = self.option.groups if self.option else ()
        return next((it for it in groups if it.derive(floors) or it.derive(ceilings)), None)

    def holder(self) -> Node | None:
        node = self.unit
        for step in self.path[:-1]:
            if not (copies := node.copies(step)):
                return None
            node = copies[0]
        return node

    def is_ranker(self, option: Option) -> bool:
        """One of the rank and file, however it is armed."""
        rank = self.option
        if not rank or option is rank:
            return option is rank
        if CHARACTER in option.traits.types and CHARACTER not in rank.traits.types:
            return False
        akin = bool(name_words(option) & name_words(rank))
        if self.group in option.groups:
            is_single = (fixed_bounds(option) or (0, 2))[1] == 1
            return akin or not (is_single and self.usual_number > 1)
        is_like = not self.group and bare_name(option)[-1:] == bare_name(rank)[-1:]
        return is_like or self.stands_in(option) or bare_name(option) == bare_name(rank)

    def is_makeweight(self, model: Node) -> bool:
        """As a default, it only makes up the number that the rank and file could."""
        rank, option = self.option, model.option
        if (
            not rank
            or option is rank
            or bounds(model)[0]
            or any(map(least_number, option.groups[1:]))
        ):
            return False
        return self.group in option.groups

    def stands_in(self, option: Option) -> bool:
        """The data takes it off the number of the rank and file."""
        rank = self.option
        limited = (rank, *rank.groups) if rank else ()
        changes = (m for it in limited for c in it.constraints for m in it.modifiers.get(c.id, ()))
        ids = {id for each in (option, *option.groups) for id in each.ids}
        return any(
            query.child in ids
            for each in changes
            if each.action == "decrement"
            for query in queries(each)
        )

    def counts(self, option: Option, counting: Counting) -> bool:
        if counting == "all" or not self.option or self.is_ranker(option):
            return True
        uncounted = stems_of(" ".join(option.codex.game.shorthand.uncounted))
        if counting == "ranks" or not name_words(option).isdisjoint(uncounted):
            return False
        is_one = (fixed_bounds(option) or (0, 2))[1] == 1 or not option.constraints
        is_needed = any(least_number(each) for each in (option, *option.groups[-1:]))
        if self.group in option.groups or self.stands_in(option):
            return CHARACTER in option.traits.types or least_number(option) > 0
        return is_needed and (is_one or bool(option.groups))

    def size(self, counting: Counting) -> int:
        unit = self.unit
        models = (
            [it for it in members(unit) if is_model(it.option)]
            if counting == "all"
            else figures(unit)
        )
        counted = (it for it in models if self.counts(it.option, counting))
        own = unit.option.traits.models * (counting != "ranks" or not self.path)
        return own + sum(it.option.traits.models * it.total for it in counted) // unit.total

    def resize(self, size: int, counting: Counting) -> None:
        """With models that the player has not spoken of."""
        holder, rank = self.holder(), self.option
        if not holder or not rank:
            return
        crews = (members(it) for it in holder.copies(rank)[:1] if counting == "all")
        crew = sum(it.option.traits.models * it.number for each in crews for it in each)
        missing = (size - self.size(counting)) // (rank.traits.models + crew)
        if size == self.usual_size and counting == "squad":  # a team of two may be one model
            groups = (room(Node(holder, each)) for each in rank.groups)
            missing = int(min(missing, max(0, min(groups, default=missing))))
        if missing > 0:
            number = min(missing, MAX_NUMBER - holder.number_of(rank))
            plain = next((it for it in holder.copies(rank) if defaults.is_spare(it)), None)
            if plain:
                set_number(plain, plain.number + number)
            elif number:
                defaults.fill(add(holder, rank, number, default=True))
        plainly = (it for it in holder.children if it.selection.default and is_plain(it))
        for node in sorted(
            (it for it in plainly if self.is_ranker(it.option)), key=defaults.is_spare, reverse=True
        ):
            if (taken := min(-missing, node.number)) > 0:
                missing += taken
                set_number(node, node.number - taken)
