"""A quick reference from an army's own datasheets: whose ability names which phase, and the
shared rules in full."""

import re

from rules.army.army import Army
from rules.army.briefing import Briefing
from rules.army.reference import ReferenceSection, Reminder
from rules.engine.descriptions import describe, describe_force
from rules.games.modern.datasheets.abilities import OF_WEAPONS, core_rules, tidied
from rules.markup import unmarked
from rules.words import comparable

PHASES = ("Command phase", "Movement phase", "Shooting phase", "Charge phase", "Fight phase")
WHEN = re.compile(
    r"(?:[^.]* only\. )?(?:once per [\w ]+, )?(?:in|at|during)\b(?:(?!next|until)[^.,])*?"
    r"(command|movement|shooting|charge|fight) phase"
)
ARMY, NO_PHASE = "Army rules", "Other abilities"
CORE, WEAPONS = "Core abilities", "Weapon abilities"


def sections(briefing: Briefing[Army]) -> list[ReferenceSection]:
    army = briefing.army
    found: dict[str, dict[tuple[str, str], dict[str, None]]] = {
        name: {} for name in (ARMY, *PHASES, NO_PHASE, CORE, WEAPONS)
    }
    forces = army.roster.all_forces
    core = {
        comparable(it.name).rstrip("-")
        for f in forces
        for it in f.option.derive(core_rules).values()
    }

    def section_of(rule: str) -> str:
        name = comparable(rule)
        return ARMY if name not in core else WEAPONS if OF_WEAPONS.match(name) else CORE

    chosen = (node for node in army.roster.nodes.values() if node.top.option.traits.army_wide)
    for description in (*map(describe_force, forces), *map(describe, chosen)):
        for rule in (each for each in description.rules if each.text.strip()):
            name = rule.name.strip().rstrip("-")
            found[section_of(name)].setdefault((name, tidied(rule.text)), {})
    for unit in army.units.values():
        if not (datasheet := briefing.datasheet(unit)):
            continue
        for ability in (each for group in datasheet.abilities for each in group.found):
            holders = found[phase_of(ability.text)].setdefault((ability.name, ability.text), {})
            holders[unit.name] = None
        named = [comparable(name) for line in datasheet.rules for name in line.names]
        for shared in datasheet.glossary:
            section = section_of(shared.name)
            holders = found[section].setdefault((shared.name, shared.text), {})
            if section == CORE and any(it.startswith(comparable(shared.name)) for it in named):
                holders[unit.name] = None
    return [
        ReferenceSection(
            name,
            tuple(Reminder(*key, units=tuple(told[key]), quoted=True) for key in sorted(told)),
        )
        for name, told in found.items()
        if told
    ]


def phase_of(text: str) -> str:
    """The one that its opening words name as the time to use it."""
    opening = WHEN.match(comparable(unmarked(text)))
    return f"{opening[1].capitalize()} phase" if opening else NO_PHASE
