"""Models that a program's text counts as one kind, and the data tells apart."""

from collections import Counter

from codex.schema import Option
from rules.engine.tree import Node
from rules.formats.paste import handing
from rules.formats.paste.sizes import (
    bare_name,
    figures,
    members,
)
from rules.formats.paste.wants import Want
from rules.formats.paste.words import Words, stems_of


def stands_as_listed(unit: Node, want: Want) -> bool:
    """The app counts several of the data's models as one kind, and they are so already."""
    kin = [it for it in figures(unit) if bare_name(it.option) == bare_name(want.option)]
    if len({it.option for it in kin}) < 2 or sum(it.total for it in kin) != want.phrase.count:
        return False
    held = Counter[Words]()
    for node in (it for each in kin for it in members(each)):
        held[stems_of(node.option.name)] += node.total
    listed = [it for it in want.parts if it.name]
    return bool(listed) and all(held[stems_of(it.name)] == it.phrase.count for it in listed)


def is_carried(unit: Node, want: Want) -> bool:
    """As often as the app counts it, by the models of its bearer's kind between them."""
    bearer = want.bearers or want.within
    if not bearer or not bearer.is_model:
        return False
    kin = (it for it in figures(unit) if bare_name(it.option) == bare_name(bearer.option))
    held = (it for each in kin for it in members(each) if it.option.name == want.option.name)
    return sum(each.total for each in held) >= (want.phrase.count or 1)


def twin_of(holder: Node, want: Want) -> Option | None:
    """A later model of the same name, which the text has counted together with this one."""
    options = [each for each in holder.option.choices.values() if each.name == want.option.name]
    later = options[options.index(want.option) + 1 :] if want.option in options else []
    return next((each for each in later if handing.space(holder, each) >= 1), None)


def compulsory(unit: Node, want: Want) -> int:
    """The app counts as one kind the models that the data tells apart by their wargear."""
    kin = (it for it in figures(unit) if bare_name(it.option) == bare_name(want.option))
    return sum(
        it.number for it in kin if it.option is not want.option and handing.is_fixed(it.option)
    )
