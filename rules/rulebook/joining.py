"""Independent Characters joining units."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.army.arrange import Army
from rules.army.contingents import alliance, are_allies
from rules.army.seating import answers_to
from rules.army.unit import Unit
from rules.army.words import listed, on
from rules.document import Deploy
from rules.edits.commands import Join
from rules.problems import Cure, Problem

GODS = ("Khorne", "Nurgle", "Slaanesh", "Tzeentch")
EVERY_MARK = "Mark of Chaos Ascendant"
INSTABILITY = "Daemonic Instability"
MONSTERS = frozenset({"Monstrous Creature", "Gargantuan Creature"})


class Joining(NamedTuple):
    """A join that the list has, or that the player is thinking of."""

    army: Army
    character: Unit
    company: list[Unit]  # the unit that it joins, then the characters that were there before it
    deploy: Deploy

    @property
    def host(self) -> Unit:
        return self.company[0]

    def problem(self, code: str, message: str) -> Problem:
        cure = Cure(f"Leave {self.host.name}", (Join(self.character.id),))
        return Problem(code, message, cures=(cure,), **on(self.character))

    def refusal(self, code: str, reason: str) -> Problem:
        return self.problem(code, f"{self.character.name} cannot join {self.host.name}: {reason}.")


def allowed_hosts(character: Unit) -> list[str]:
    """Where its entry, or its mount, limits them."""
    return [word for node in character.nodes for word in node.option.traits.joins_only]


def may_join_units(unit: Unit) -> bool:
    """A Hive Tyrant is no Independent Character, but its entry lets it join its guard."""
    if unit.independent:
        return True
    return unit.size == 1 and "Character" in unit.kinds and bool(allowed_hosts(unit))


def only_independent_characters_join(join: Joining) -> Iterator[Problem]:
    if not may_join_units(join.character) and "types" not in join.character.unknown:
        yield join.refusal("join.independent", "only an Independent Character joins a unit")


def nobody_joins_a_vehicle(join: Joining) -> Iterator[Problem]:
    for kind in ("Vehicle", "Fortification"):
        if kind in join.host.kinds:
            yield join.refusal("join.vehicle", f"nobody joins a {kind.lower()}")


def nobody_joins_a_lone_model(join: Joining) -> Iterator[Problem]:
    host = join.host
    if host.size != 1 or host.independent or host.unknown or allowed_hosts(join.character):
        return
    if "Vehicle" in host.kinds or "Fortification" in host.kinds:
        return
    if host.always_one_model:
        yield join.refusal("join.lone_model", "nobody joins a unit that is always one model")
    else:
        yield join.problem(
            "join.could_grow",
            f"{join.character.name} joins {host.name}, a lone model. Most players allow it, as the "
            "unit could be larger; some want the other models bought.",
        )


def nobody_joins_a_monster(join: Joining) -> Iterator[Problem]:
    if answers_to(join.host, allowed_hosts(join.character)):
        return
    if any(not MONSTERS.isdisjoint(unit.kinds) for unit in join.company):
        yield join.refusal("join.monster", "nobody joins a unit that holds a Monstrous Creature")


def some_units_fight_alone(join: Joining) -> Iterator[Problem]:
    if any(node.option.traits.unjoinable for node in join.host.nodes):
        yield join.refusal("join.loner", "its rules let nobody join it")


def some_characters_keep_to_their_own(join: Joining) -> Iterator[Problem]:
    allowed = allowed_hosts(join.character)
    if allowed and not answers_to(join.host, allowed):
        yield join.refusal("join.restricted", f"it joins only {listed(allowed, 'or')}")


def only_battle_brothers_mix(join: Joining) -> Iterator[Problem]:
    own = join.army.side(join.character)
    for side in dict.fromkeys(map(join.army.side, join.company)):
        if not are_allies(own, side):
            continue
        found, both = alliance(join.army.edition, own, side), f"{own.name} and {side.name}"
        if found and found.level == "brothers":
            continue
        if found and not found.weak:
            yield join.refusal("join.allies", f"{both} are {found.name}, not Battle Brothers")
        else:
            yield join.problem(
                "join.doubtful_allies",
                f"{join.character.name} may join {join.host.name} only if {both} are Battle "
                f"Brothers. {f'They are probably {found.name}' if found else 'We cannot tell'}.",
            )


def the_unstable_keep_apart(join: Joining) -> Iterator[Problem]:
    one, other = join.character, join.host
    if (INSTABILITY in one.own_rules) != (INSTABILITY in other.own_rules):
        unstable = one if INSTABILITY in one.own_rules else other
        yield join.refusal("join.instability", f"only {unstable.name} has {INSTABILITY}")


def gods(unit: Unit, gift: str) -> list[str]:
    if gift == "Mark" and EVERY_MARK in unit.own_rules:
        return list(GODS)
    return [god for god in GODS if f"{gift} of {god}" in unit.own_rules]


def rivals(join: Joining, gift: str) -> Iterator[tuple[str, str]]:
    """The character's god and another, where someone in the unit serves only others."""
    if own := gods(join.character, gift):
        for unit in join.company:
            theirs = gods(unit, gift)
            if theirs and set(own).isdisjoint(theirs):
                yield own[0], theirs[0]
                return


def daemons_keep_to_their_god(join: Joining) -> Iterator[Problem]:
    for own, other in rivals(join, "Daemon"):
        yield join.refusal("join.god", f"a Daemon of {own} does not join Daemons of {other}")


def marks_do_not_mix(join: Joining) -> Iterator[Problem]:
    for own, other in rivals(join, "Mark"):
        yield join.refusal("join.mark", f"the Mark of {own} does not mix with the Mark of {other}")


def infiltrators_keep_apart(join: Joining) -> Iterator[Problem]:
    character, host = join.character, join.host
    sneaks = "Infiltrate" in character.own_rules
    if sneaks == ("Infiltrate" in host.own_rules):
        return
    has, lacks = (character, host) if sneaks else (host, character)
    facts = f"{has.name} has Infiltrate and {lacks.name} does not"
    if join.deploy != "infiltrate":
        message = (
            f"{facts}. Players dispute whether they may start joined, even to deploy normally."
        )
        yield join.problem("join.idle_infiltrators", message)
    elif sneaks:
        message = f"{facts}. A later FAQ bars a character from taking such a unit along."
        yield join.problem("join.infiltrating_character", message)
    else:
        yield join.problem("join.infiltrators", f"{facts}, so they cannot infiltrate together.")


RULES = (
    only_independent_characters_join,
    nobody_joins_a_vehicle,
    nobody_joins_a_lone_model,
    nobody_joins_a_monster,
    some_units_fight_alone,
    some_characters_keep_to_their_own,
    only_battle_brothers_mix,
    the_unstable_keep_apart,
    daemons_keep_to_their_god,
    marks_do_not_mix,
    infiltrators_keep_apart,
)


def check_joining(join: Joining) -> list[Problem]:
    return [problem for rule in RULES for problem in rule(join)]


def check_joins(army: Army) -> Iterator[Problem]:
    for host in army.units.values():
        # Monsters first, so that the order of the list cannot decide whether they are in the way.
        characters = sorted(host.characters, key=lambda each: MONSTERS.isdisjoint(each.kinds))
        for before, character in enumerate(characters):
            company = [host, *characters[:before]]
            yield from check_joining(Joining(army, character, company, host.deploy))
