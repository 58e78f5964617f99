"""A unit's selections, each with what it shows and the model that bears it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from codex.schema import Option, Profile, Rule
from codex.schema.info import is_stat_line, is_weapon
from rules.engine.descriptions import describe
from rules.engine.tree import Node
from rules.engine.visibility import text_of as field_of
from rules.games.modern.terms import groups_of

CAMPAIGN = re.compile(r"^(crusade|weapon modifications|battle (honours|scars|traits|tallies))\b")
# The data tells models apart by their guns, as the books do not.
ARMED = re.compile(r"\s+w/.*|\s+with (?!jump pack).*|\s*\(.*\)$", re.IGNORECASE)


class Component(NamedTuple):
    node: Node
    name: str
    bearer: Node | None  # itself, or the nearest model above it
    stat_lines: list[Profile]
    weapons: list[Profile]
    abilities: list[Profile]
    rules: tuple[Rule, ...]

    @property
    def number(self) -> int:
        """In the whole unit. A book's page lists options of which none is taken."""
        return self.node.total if self.node.id else 0

    @property
    def is_model(self) -> bool:
        return self.bearer is self.node

    @property
    def is_body(self) -> bool:
        """The unit's own entry or a model's, as against wargear."""
        return self.is_model or self.node.option.traits.unit


def components_of(nodes: Sequence[Node]) -> list[Component]:
    return [component(node) for node in nodes]


def component(node: Node) -> Component:
    profiles, rules = describe(node)
    has_own = any(map(is_stat_line, profiles))
    # The data may write a squad's figures and rules on its group of models.
    for group in map(describe, groups_of(node)):
        profiles += tuple(it for it in group.profiles if not (has_own and is_stat_line(it)))
        rules += group.rules
    return Component(
        node=node,
        name=plain_name(node),
        bearer=next((each for each in node.lineage() if each.option.traits.models), None),
        stat_lines=[each for each in profiles if is_stat_line(each)],
        weapons=[each for each in profiles if is_weapon(each)],
        abilities=[each for each in profiles if not (is_stat_line(each) or is_weapon(each))],
        rules=rules,
    )


def plain_name(node: Node) -> str:
    """Without the data's annotation."""
    return one_line(field_of(node, "name", node.option.name))


def one_line(text: str) -> str:
    return " ".join(text.split())


def text_of(ability: Profile) -> str:
    """Where it is a row of a table, its short cells lead: "D6: 3. The text"."""
    cells = [each for each in ability.characteristics if each.value.strip()]
    if len(cells) == 1:
        return cells[0].value.strip()
    cells.sort(key=lambda each: each.name == "Description")
    return "\n".join(
        each.value if each.name == "Description" else f"{each.name}: {each.value}" for each in cells
    )


def model_name(node: Node) -> str:
    """ "Boy" for "Boy w/ Slugga and choppa". A unit of one model keeps its whole name."""
    name = plain_name(node)
    return name if node.option.traits.unit else ARMED.sub("", name) or name


def is_campaign(option: Option) -> bool:
    """What a unit earns between the games of a Crusade."""
    names = (each.name.casefold() for each in (option, *option.groups))
    return not option.traits.models and any(map(CAMPAIGN.match, names))
