"""An invulnerable save that is bought for a squad, but which only some of its models have."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from rules.army.characteristics import modified_line, only_invulnerable
from rules.army.equip import Bearer
from rules.army.unit import Model
from rules.engine.quotes import least_number
from rules.engine.tree import Node
from rules.engine.visibility import name_of


class Shield(NamedTuple):
    node: Node
    holder: Bearer

    def hand_out(self, models: Mapping[Bearer, Model]) -> None:
        """To the rank and file, since the list does not say who has it."""
        within = [
            model
            for bearer, model in models.items()
            if bearer is self.holder or (bearer.above is self.holder and not model.companion)
        ]
        if not within:
            return
        changes = [self.node.option.traits.stats]
        if self.node.total >= sum(model.number for model in within):
            for model in within:
                model.profiles = tuple(modified_line(it, changes, {}) for it in model.profiles)
            return
        model = max(within, key=lambda each: each.number)
        for line in model.profiles:
            if (shielded := modified_line(line, changes, {})) != line:
                name = f"{line.name.strip()} + {name_of(self.node)}"
                model.variants += (replace(shielded, name=name),)


def may_be_for_some(node: Node, holder: Bearer) -> bool:
    """What is compulsory, or is priced by the model, is for all."""
    option = node.option
    stats = option.traits.stats
    is_for_one = holder.own.traits.models <= 1 and 0 < holder.number <= node.total
    if is_for_one or only_invulnerable(stats) != stats:
        return False
    return not least_number(option) and option.codex.points not in option.modifiers
