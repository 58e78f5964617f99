"""How sentences speak of units."""

from collections import Counter
from collections.abc import Collection, Container, Iterable

from rules.army.unit import Unit
from rules.engine.places import Place
from rules.words import listed


def names(units: Iterable[Unit]) -> str:
    """Namesakes are counted, and named once."""
    found = Counter(unit.name for unit in units).items()
    return listed(name if number == 1 else f"{number} × {name}" for name, number in found)


def numbered(units: Iterable[Unit], apart: Container[Unit]) -> dict[Unit, str]:
    """Each one's name. Those to be told `apart` have their place among their namesakes too."""
    places: Counter[str] = Counter()
    found = {}
    for unit in units:
        title = unit.title
        places[title] += 1
        found[unit] = f"{title} #{places[title]}" if unit in apart else title
    return found


def labels(units: Collection[Unit]) -> dict[Unit, str]:
    """Names that tell all units apart: "Guards #2", "Wagon (Guards #2)"."""
    namesakes = Counter(unit.name for unit in units if not unit.is_dedicated_transport)
    found = numbered(units, {unit for unit in units if namesakes[unit.name] > 1})
    for unit in units:
        if unit.owner and unit.is_dedicated_transport:
            found[unit] = f"{unit.name} ({found[unit.owner]})"
    return found


def the(unit: Unit) -> str:
    """ "the Rhino", but "Marneus Calgar" and "The Avatar"."""
    proper = unit.particulars.custom_name or unit.node.option.traits.unique
    return unit.title if proper or unit.title.startswith("The ") else f"the {unit.title}"


def seats_in_use(taken: int, seats: int, riders: Iterable[Unit]) -> str:
    """Riders who take no seat have a berth of their own, and the vehicle is not empty."""
    if not taken and (berthed := names(each for each in riders if each.models)):
        return f"{berthed} aboard, {seats} seats free"
    return f"{taken} of {seats} seats"


def on(unit: Unit) -> Place:
    """Where a problem with the unit as a whole shows."""
    return Place(detachment=unit.force.id, unit=unit.id)
