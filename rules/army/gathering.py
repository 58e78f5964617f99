"""One unit's selections, sorted into models, their wargear, and the units bought inside it."""

from typing import NamedTuple

from msgspec.structs import replace

from codex.schema import Transport
from codex.schema.traits import CHARACTER
from rules.army.equip import Bearer, equip, transport_of
from rules.army.shares import most_models, share
from rules.army.shields import Shield, may_be_for_some
from rules.army.unit import Model, Unit
from rules.engine.counting import cost_of
from rules.engine.tree import Node
from rules.engine.visibility import name_of
from rules.lists.document import Deploy, Stated
from rules.words import tidy


class Nature(NamedTuple):
    """What a game makes of a unit's models. `Unit` says what each field means."""

    kinds: frozenset[str]
    own_rules: frozenset[str]
    common_rules: frozenset[str]
    independent: bool
    duty: Deploy


def stands_alone(node: Node) -> bool:
    traits = node.option.traits
    return traits.unit or (traits.detaches and bool(node.selection.particulars.joins))


def is_untyped(model: Model) -> bool:
    return set(model.types) <= {CHARACTER}


class Gathering:
    def __init__(self, node: Node, owner: Unit | None) -> None:
        self.node = node
        self.owner = owner
        self.game = node.force.codex.game
        self.nodes = [node]
        self.bought: list[Node] = []
        own = share(node)
        self.root = Bearer(self.game, name_of(node), own.traits.models * node.total, own)
        self.bearers = [self.root]
        self.leaders: list[Bearer] = []
        self.shields: list[Shield] = []
        self.sort(node, self.root, node.total)
        for leader in self.leaders:
            self.promote(leader)
        models = {each: equip(each) for each in self.bearers if each.number}
        for shield in self.shields:
            shield.hand_out(models)
        self.models = list(models.values())
        self.transport = transport_of(self.bearers)

    def sort(self, parent: Node, bearer: Bearer, copies: int) -> None:
        """`copies` is how many times the bearer's entry is taken."""
        for node in parent.children:
            if stands_alone(node):
                self.bought.append(node)
                continue
            self.nodes.append(node)
            own = share(node)
            traits = own.traits
            if traits.models or (traits.promotes and node.total != bearer.number):
                number = (traits.models or 1) * node.total
                model = Bearer(self.game, name_of(node), number, own, bearer)
                (self.leaders if traits.promotes else self.bearers).append(model)
                self.sort(node, model, node.total)
                continue
            if traits.stats and may_be_for_some(node, bearer):
                self.shields.append(Shield(node, bearer))
                own = own._replace(traits=replace(traits, stats={}))
            if own.matters:
                bearer.gear.append((own, node.total // copies))
            if node.children:
                self.sort(node, bearer, copies)

    def promote(self, leader: Bearer) -> None:
        ranks = leader.above
        if not (ranks and ranks.number):
            ranks = max(self.bearers, key=lambda each: each.number)
        ranks.number = max(0, ranks.number - leader.number)
        leader.above, leader.promoted = ranks, True
        self.bearers.append(leader)

    @property
    def leading(self) -> list[Model]:
        return [model for model in self.models if not model.companion]

    def unit(self, at_event: bool = False) -> Unit:
        node, said = self.node, self.node.selection.particulars
        self.game.refit(self)
        stated = self.where_silent(said.stated) if said.stated and at_event else said.stated
        if stated:
            self.take_their_word(stated, overruling=not at_event)
        nature = self.game.nature_of(self)
        words, is_named = {node.option.name}, False
        for bearer in self.bearers:
            for each in bearer.own_shares():
                words.update(each.traits.keywords)
                is_named |= each.traits.warlord == "marker"
        for member in self.nodes:
            is_named |= member.selection.particulars.warlord
        leading = self.leading
        if nature.independent or (leading and all(CHARACTER in each.types for each in leading)):
            words.add(CHARACTER)
        return Unit(
            id=node.id,
            node=node,
            force=node.force,
            particulars=said,
            nodes=self.nodes,
            owner=self.owner,
            name=said.custom_name or self.root.name,
            points=tidy(cost_of(self.nodes, node.force.codex.points)),
            faction=self.root.own.traits.faction or node.force.codex.army.faction,
            models=self.models,
            size=sum([model.number for model in self.models]),
            kinds=nature.kinds,
            own_rules=nature.own_rules,
            common_rules=nature.common_rules,
            keywords=frozenset([word.strip().casefold() for word in words]),
            transport=self.transport,
            independent=nature.independent,
            named_warlord=is_named,
            duty=nature.duty,
            stated=stated,
            unknown=self.gaps() if self.game.stated_types else (),
        )

    def where_silent(self, stated: Stated) -> Stated:
        """No data says that a unit lacks a special rule, so those always count."""
        gaps = self.gaps()
        may_have_seats = "seats" in gaps or ("types" in gaps and not self.transport)
        return Stated(
            types=stated.types if "types" in gaps else (),
            models=stated.models if "models" in gaps else None,
            seats=stated.seats if may_have_seats else None,
            rules=stated.rules,
        )

    def take_their_word(self, stated: Stated, overruling: bool) -> None:
        if not self.models or stated.models not in (None, sum(m.number for m in self.models)):
            nobody = Model(self.node.option.name, 0)
            commonest = max(self.models, key=lambda each: each.number, default=nobody)
            self.models = [replace(commonest, number=stated.models or 0, companion=False)]
        words = (word for each in stated.types for word in self.game.type_words(each))
        types = tuple(dict.fromkeys(filter(str.strip, words)))
        rules = frozenset(map(self.game.spell, stated.rules))
        for model in self.models:
            if types and (overruling or is_untyped(model)):
                model.types = types
            model.rules |= rules
        if stated.seats is not None:
            hold = replace(self.transport or Transport(), seats=stated.seats)
            self.transport = hold if stated.seats else None

    def gaps(self) -> tuple[str, ...]:
        """A squad whose models are yet to be chosen is empty, not unknown."""
        is_empty = not any(model.number for model in self.models)
        modelless = is_empty and self.node.option.derive(most_models) == 0
        gaps: tuple[str, ...] = ()
        if modelless:
            gaps = ("types", "models")
        elif any(map(is_untyped, self.models)):
            gaps = ("types",)
        return (*gaps, "seats") if self.transport and self.transport.seats is None else gaps
