"""Small pieces of the sentences that players read."""

from collections.abc import Collection, Iterable

from rules.army.unit import Unit
from rules.checks.places import Place


def listed(words: Iterable[str], joiner: str = "and") -> str:
    """ "A, B and C" """
    *most, last = list(words) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def names(units: Iterable[Unit]) -> str:
    return listed(unit.name for unit in units)


def labels(units: Collection[Unit]) -> dict[Unit, str]:
    """Names that tell units apart: "Tactical Squad 2", "Rhino (Tactical Squad 2)"."""
    found: dict[Unit, str] = {}
    alike: dict[str, list[Unit]] = {}
    for unit in units:
        if not unit.is_dedicated_transport:
            alike.setdefault(unit.name, []).append(unit)
    for name, same in alike.items():
        found |= {u: f"{name} {n}" if len(same) > 1 else name for n, u in enumerate(same, 1)}
    for unit in units:
        if unit not in found:
            found[unit] = f"{unit.name} ({found[unit.owner]})" if unit.owner else unit.name
    return found


def the(unit: Unit) -> str:
    """ "the Rhino", but "Marneus Calgar" and "The Avatar"."""
    proper = unit.particulars.custom_name or unit.node.option.traits.unique
    return unit.name if proper or unit.name.startswith("The ") else f"the {unit.name}"


def opening(words: str) -> str:
    """As the start of a sentence."""
    return words[:1].upper() + words[1:]


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def on(unit: Unit) -> Place:
    """Where a problem with the unit as a whole shows."""
    return Place(detachment=unit.force.id, unit=unit.id)
