"""What improves a unit's Reanimation Protocols: a Cryptek, a Decurion, a resurrection orb."""

import re
from collections.abc import Iterator

from rules.army.unit import Unit
from rules.engine.descriptions import describe, describe_force
from rules.engine.tree import Node
from rules.engine.visibility import name_of
from rules.games.classic.army.army import ClassicArmy

BONUS = re.compile(r"\+1 bonus to Reanimation Protocols", re.I)
ORB = re.compile(r"resurrection orb", re.I)  # in 7th edition it re-rolls, once a game


def reanimation_bonus(army: ClassicArmy, unit: Unit) -> tuple[int, frozenset[str]]:
    """With the names of what gives it. Having one of them twice adds nothing."""
    company = army.company_of(unit)
    nodes = [node for member in company for node in member.nodes]
    if army.edition.id == "6e":
        orbs = frozenset(name.strip() for name in map(name_of, nodes) if ORB.search(name))
        return bool(orbs), orbs
    names = frozenset(givers(company[0], nodes))
    return len(names), names


def givers(unit: Unit, nodes: list[Node]) -> Iterator[str]:
    """Only the wording tells. It may be the unit's, its formation's or its detachment's."""
    forces = map(describe_force, unit.force.lineage())
    for found in (*map(describe, (*nodes, *unit.node.lineage())), *forces):
        yield from (rule.name.strip() for rule in found.rules if BONUS.search(rule.text))
