"""Invulnerable saves. 10th edition's data has them only as text, and 11th's as text where wargear
or a Leader gives them. A text that follows none of these forms stays among the abilities."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from codex.schema import Profile
from codex.schema.traits import CHARACTER
from rules.engine.tree import Node
from rules.games.modern.datasheets.sources import Source, one_line, text_of
from rules.markup import unmarked
from rules.words import comparable, opening

INNATE = re.compile(r"invul?nerable save\b", re.IGNORECASE)
BARE = re.compile(r"([2-6])\+(?:\s*\*\s*(.*))?")
GIVEN = re.compile(
    r"(?P<leading>while (?:this model|this unit|the bearer) is leading a unit, )?"
    r"(?P<who>[^,]+?) (?:has|have) an? (?P<roll>[2-6])\+ invulnerable save"
    r"(?P<against> against [\w ]+? attacks)?(?: only)?(?:,? (?:and|but) .*)?",
    re.IGNORECASE,
)
SENTENCES = re.compile(r"\.(?:\s+|$)|\n[-■•▪ ]*|, and (?=the bearer has)")
ONE_MODEL = re.compile(r"this model|the bearer|it")
WHOLE_UNIT = re.compile(
    r"(?:(?:all )?model'?s in )?(?:this|that|the bearer's) unit(?: \(excluding (?:the )?(.+)\))?"
)
NAMED_MODEL = re.compile(r"(?:this unit's )?(.+?)(?: model)?")


class Save(NamedTuple):
    roll: int
    models: tuple[Node, ...]
    limit: str = ""  # when it holds, as a sentence
    is_shared: bool = False  # with those who stand with this unit


def is_innate(ability: Profile) -> bool:
    return bool(INNATE.match(ability.name.strip()))


def sentences(ability: Profile) -> list[str]:
    text = unmarked(text_of(ability))
    return [each for part in SENTENCES.split(text) if (each := one_line(part).lstrip("-■•▪ "))]


def saves_in(sources: Sequence[Source], is_attached: bool) -> Iterator[tuple[Profile, Save]]:
    models = [each for each in sources if each.is_model]
    for source in sources:
        is_had = source.is_body or source.node.total  # a book lists wargear that nobody has taken
        for ability in source.abilities if is_had else ():
            if save := read(ability, source, models, is_attached):
                yield ability, save


def read(
    ability: Profile, source: Source, models: Sequence[Source], is_attached: bool
) -> Save | None:
    text = one_line(text_of(ability))
    if is_innate(ability) and (bare := BARE.fullmatch(text)):
        return Save(int(bare[1]), holders(source, models), bare[2] or "")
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
        if not (whose := owners(who, source, models)):
            return None
        limits = [opening(f"{given['against'].strip()} only")] if given["against"] else []
        limits += after if is_innate(ability) else []
        if given["leading"]:
            limits.insert(0, f"{one_line(ability.name)}, while the unit is led")
        is_shared = bool(WHOLE_UNIT.fullmatch(who)) and bool(given["leading"] or "bearer" in who)
        return Save(int(given["roll"]), whose, " ".join(f"{it}." for it in limits), is_shared)
    return None


def holders(source: Source, models: Sequence[Source]) -> tuple[Node, ...]:
    """The models whose own it is: one, or all of the unit whose entry has it."""
    if source.bearer and not source.node.option.traits.unit:
        return (source.bearer,)
    return tuple(each.node for each in models)


def owners(who: str, source: Source, models: Sequence[Source]) -> tuple[Node, ...]:
    if whole := WHOLE_UNIT.fullmatch(who):
        left_out = whole[1]
        return tuple(
            it.node for it in models if not left_out or left_out not in comparable(it.name)
        )
    if not ONE_MODEL.fullmatch(who):
        name = named[1] if (named := NAMED_MODEL.fullmatch(who)) else who
        return tuple(each.node for each in models if comparable(each.name).startswith(name))
    if source.bearer or source.is_body:
        return holders(source, models)
    # Wargear that the data gives to the unit: we know who bears it only where one model can.
    able = [each.node for each in models if CHARACTER in each.node.option.traits.types]
    able = able or [each.node for each in models]
    return tuple(able) if sum(each.total for each in able) == 1 else ()
