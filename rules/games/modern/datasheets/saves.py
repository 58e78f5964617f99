"""Invulnerable saves. 10th edition's data has them only as text, and 11th's as text where wargear
or a Leader gives them. A text that follows none of these forms stays among the abilities."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from codex.schema import Profile
from rules.engine.tree import Node
from rules.games.modern.datasheets.bearers import WHOLE_UNIT, holders, owners, sentences
from rules.games.modern.datasheets.components import Component, one_line, text_of
from rules.words import comparable, opening

INNATE = re.compile(r"invul?nerable save\b", re.IGNORECASE)
BARE = re.compile(r"([2-6])\+(?:\s*\*\s*(.*))?")
GIVEN = re.compile(
    r"(?P<leading>while (?:this model|this unit|the bearer) is leading a unit, )?"
    r"(?P<who>[^,]+?) (?:has|have) an? (?P<roll>[2-6])\+ invulnerable save"
    r"(?P<against> against [\w ]+? attacks)?(?: only)?(?:,? (?:and|but) .*)?",
    re.IGNORECASE,
)


class Save(NamedTuple):
    roll: int
    models: tuple[Node, ...]
    limit: str = ""  # when it holds, as a sentence
    is_shared: bool = False  # with those who stand with this unit


def is_innate(ability: Profile) -> bool:
    return bool(INNATE.match(ability.name.strip()))


def saves_in(components: Sequence[Component], is_attached: bool) -> Iterator[tuple[Profile, Save]]:
    models = [each for each in components if each.is_model]
    for component in components:
        is_had = component.is_body or component.number
        for ability in component.abilities if is_had else ():
            if save := read(ability, component, models, is_attached):
                yield ability, save


def read(
    ability: Profile, component: Component, models: Sequence[Component], is_attached: bool
) -> Save | None:
    text = one_line(text_of(ability))
    if is_innate(ability) and (bare := BARE.fullmatch(text)):
        return Save(int(bare[1]), holders(component, models), bare[2] or "")
    if "invulnerable save" not in text.casefold():
        return None
    said = sentences(ability)
    for place, sentence in enumerate(said):
        if not (given := GIVEN.fullmatch(sentence)):
            continue
        before, after = said[:place], said[place + 1 :]
        # What goes before it may say when it holds, unless that says only who may take it.
        if not all(each.endswith("only") or each.startswith("Add ") for each in before):
            return None
        if given["leading"] and not is_attached:
            return None
        who = comparable(given["who"])
        if not (whose := owners(who, component, models)):
            return None
        limits = [opening(f"{given['against'].strip()} only")] if given["against"] else []
        limits += after if is_innate(ability) else []
        if given["leading"]:
            limits.insert(0, f"{one_line(ability.name)}, while the unit is led")
        is_shared = bool(WHOLE_UNIT.fullmatch(who)) and bool(given["leading"] or "bearer" in who)
        return Save(int(given["roll"]), whose, " ".join(f"{it}." for it in limits), is_shared)
    return None
