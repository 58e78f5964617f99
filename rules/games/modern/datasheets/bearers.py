"""An ability's sentences, and the models of which they speak."""

import re
from collections.abc import Sequence

from codex.schema import Profile
from codex.schema.traits import CHARACTER
from rules.engine.tree import Node
from rules.games.modern.datasheets.components import Component, one_line, text_of
from rules.markup import unmarked
from rules.words import comparable

SENTENCES = re.compile(r"\.(?:\s+|$)|\n[-■•▪ ]*|, and (?=the bearer has)")
ONE_MODEL = re.compile(r"this model|the bearer|it")
WHOLE_UNIT = re.compile(
    r"(?:(?:all )?model'?s in )?(?:this|that|the bearer's) unit(?: \(excluding (?:the )?(.+)\))?"
)
NAMED_MODEL = re.compile(r"(?:this unit's )?(.+?)(?: model)?")


def sentences(ability: Profile) -> list[str]:
    text = unmarked(text_of(ability))
    return [each for part in SENTENCES.split(text) if (each := one_line(part).lstrip("-■•▪ "))]


def holders(component: Component, models: Sequence[Component]) -> tuple[Node, ...]:
    """The models whose own it is: one, or all of the unit whose entry has it."""
    if component.bearer and not component.node.option.traits.unit:
        return (component.bearer,)
    return tuple(each.node for each in models)


def owners(who: str, component: Component, models: Sequence[Component]) -> tuple[Node, ...]:
    if whole := WHOLE_UNIT.fullmatch(who):
        left_out = whole[1]
        return tuple(
            it.node for it in models if not left_out or left_out not in comparable(it.name)
        )
    if not ONE_MODEL.fullmatch(who):
        name = named[1] if (named := NAMED_MODEL.fullmatch(who)) else who
        return tuple(each.node for each in models if comparable(each.name).startswith(name))
    if component.bearer or component.is_body:
        return holders(component, models)
    # Wargear that the data gives to the unit: we know who bears it only where one model can.
    able = [each.node for each in models if CHARACTER in each.node.option.traits.types]
    able = able or [each.node for each in models]
    return tuple(able) if sum(each.total for each in able) == 1 else ()
