"""Each restriction on every unit and formation of the community's data, against its raw text."""

import re
from collections import defaultdict

import pytest
from msgspec.structs import replace

from codex.schema.info import is_stat_line
from rules.army.muster import muster
from rules.engine.categories import categorise
from rules.engine.tree import Roster
from rules.events import bans, detachments
from rules.events.event_rules import Allowance, EventRules
from rules.games.classic.events import armies, units
from rules.games.classic.forge_world import forge_world_origin, is_extra
from rules.games.classic.traits.names import plain
from rules.games.classic.traits.printed import profiles, type_text
from rules.lists.document import Detachment, new_list
from rules.lists.edits.units import add_unit
from rules.options import offers

NONE = EventRules(
    flyers=0,
    forge_world=0,
    lords_of_war=Allowance(0),
    fortifications=Allowance(0),
    detachment_kinds=("primary",),
)
FLIES = re.compile(r"flyer(?! \(?only)|flying", re.I)
GIANT = re.compile(r"super.?heavy|gargantuan", re.I)
MARK = re.compile(r"\bFW\b|(?<!C:)\bIA ?\d")

# What is added has no profile, or one that leaves the word out. The names that are marked FW
# elsewhere are those of a codex's unit and of Forge World's other version of it.
EXPECTED = {
    "6e": {
        "event.flyers adds": {
            "extermination force",
            "kairos fateweaver",
            "lord of change",
            "stormraven gunship",
            "stormtalon gunship",
        },
        "event.lords_of_war adds": {
            "chaos thunderhawk gunship",
            "gargantuan squiggoth",
            "thunderhawk gunship",
            "thunderhawk transporter",
        },
        "marked FW only elsewhere": {"ordnance battery"},
    },
    "7e": {
        "event.flyers adds": {"skytyrant swarm", "sokar pattern stormbird"},
        "event.lords_of_war adds": {"triumvirate of the primarch"},  # for Guilliman
        "marked FW only elsewhere": {"contemptor dreadnought", "land raider"},
    },
}


def fill(node):
    """With one of each unit that it offers, if it only holds units."""
    if not node.option.traits.unit and not node.option.traits.army_wide:
        for option in node.option.choices.values():
            if option.traits.unit or option.kind == "unit" or option.choices:
                for child in node.copies(option) or [add_unit(node, option)]:
                    fill(child)


def entries(shelf):
    """An army of each top-level entry alone. Those of the game system come once."""
    seen = set()
    for listing in offers.armies(shelf):
        codex = shelf.open(shelf.pin(listing))
        kind = codex.forces[0]
        empty = replace(new_list(), detachments=(Detachment("d", kind.id, kind.name, codex.pin),))
        for option in codex.root.choices.values():
            if option.entry.id in seen and option.role_name == "Fortification":
                continue
            seen.add(option.entry.id)
            roster = Roster(empty, shelf)
            categorise(roster)
            fill(add_unit(roster.forces[0], option))
            yield option, codex.game.army_class(codex.game, roster, muster(roster), True)
            roster.close()


def sold_as_lords(root):
    return {plain(it.name) for it in root.choices.values() if it.role_name.endswith(" of War")}


def raw_types(unit):
    lines = (each for node in unit.nodes for each in profiles(node.option) if is_stat_line(each))
    return " ".join(type_text(line) for line in lines if not line.hidden)


@pytest.mark.parametrize("edition", ["6e", "7e"])
def test_every_entry(corpus, edition):
    odd, fired, marked, unmarked = defaultdict(set), defaultdict(int), set(), set()
    for option, army in entries(corpus(edition)):
        rules = (*units.RULES, armies.detachments_are_of_allowed_kinds)
        codes = {each.code for rule in rules for each in rule(army, NONE)}
        name, role, found = plain(option.name), option.role_name, list(army.units.values())
        is_formation = role in ("Formation", "Battle Formation", "Core")
        raw = [raw_types(unit) for unit in found]
        expected = {
            "event.flyers": any(map(FLIES.search, raw)),
            "event.lords_of_war": any(map(GIANT.search, raw))
            or role.endswith(" of War")
            or any(
                plain(each.name) in option.codex.root.derive(sold_as_lords)
                for each in found
                if not each.node.option.top_level
            ),
        }
        if role == "Fortification":
            expected["event.fortifications"] = True
        if is_formation or role in ("HQ", "Troops", "Elites", "Fast Attack", "Heavy Support"):
            expected["event.detachment_kind"] = is_formation
            assert len(detachments.counting(army, NONE)) == 1 + is_formation, option
        for code, fires in expected.items():
            fired[code] += fires
            if fires != (code in codes):
                odd[f"{code} {'misses' if fires else 'adds'}"].add(name)

        for unit in found if option.codex.army.kind != "forge world" else ():
            origin = unit.node.option.derive(forge_world_origin)
            assert origin != "cited", f"The facts do not say whether {unit.name} is Forge World's."
            if MARK.search(title := unit.node.option.name):
                marked.add(plain(title))
            elif not origin:
                unmarked.add(plain(title))
            assert not origin or "event.forge_world" in codes, option
        if option.codex.army.kind == "codex" and option.derive(forge_world_origin):
            assert is_extra(option), option

        banning = EventRules(banned_units=(option.name,))
        assert list(bans.no_entry_is_banned(army, banning)), option
    odd["marked FW only elsewhere"] = marked & unmarked
    assert len(fired) == 4 and min(fired.values()) > 30
    assert odd == EXPECTED[edition]
