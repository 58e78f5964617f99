"""Finding a unit by its name, however it is spelt, or by its wargear, rules or type."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from rapidfuzz.distance import OSA

from codex.schema import Codex, Option, Profile
from rules.engine.categories import next_copy
from rules.engine.infos import items_of
from rules.engine.limits import bounds
from rules.engine.reasons import because
from rules.engine.slots import withheld_slot
from rules.engine.tree import Force, Node
from rules.engine.visibility import has_slot, hidden_by, is_for_special_play, name_of
from rules.markup import unmarked
from rules.options.controls import closure
from rules.options.offers import Offer, offer
from rules.words import comparable

MOST_WORDS = 8
MOST_MATCHED = 3
LETTERS_A_TYPO = 4  # a word may have one typo for so many letters, and two at most

Searchable = dict[str, str]  # each text to search, with what to call it
Finder = Callable[[str, str], bool]  # whether a word is in a text


class Hit(NamedTuple):
    offer: Offer
    matched: tuple[str, ...]  # its wargear, rules or types; nothing where its name matched
    closed: str  # why it cannot be taken as things stand


def simple(text: str) -> str:
    """As words, each after a space: Kor'sarro is " korsarro"."""
    return " " + " ".join(re.findall(r"\w+", comparable(text).replace("'", "")))


def exactly(word: str, text: str) -> bool:
    return (word if len(word) >= LETTERS_A_TYPO else f" {word}") in text


def roughly(word: str, text: str) -> bool:
    typos = min(len(word) // LETTERS_A_TYPO, 2)
    starts = (part for each in text.split() for part in (each, each[: len(word)]))
    return exactly(word, text) or any(OSA.distance(word, each) <= typos for each in starts)


def search(force: Force, query: str, known: Mapping[str, Searchable] = {}) -> list[Hit]:
    """Names first, then what is open. Typos are assumed only when nothing is spelt that way.

    `known` is what `terms_by_unit` gave earlier, and only saves time.
    """
    words = simple(query).split()[:MOST_WORDS]
    if not words:
        return []
    nodes = [next_copy(force, option) for option in force.option.choices.values()]
    # Data often repeats a unit for each kind of detachment. Only this one's is of interest.
    slotted = {name_of(node) for node in nodes if has_slot(node)}
    nodes = [node for node in nodes if has_slot(node) or name_of(node) not in slotted]
    hits = list(found(nodes, words, exactly, known)) or list(found(nodes, words, roughly, known))
    unlike: dict[tuple[str, str], Hit] = {}
    for hit in sorted(hits, key=rank):
        unlike.setdefault((hit.offer.name, hit.offer.role), hit)
    return list(unlike.values())


def rank(hit: Hit) -> tuple[bool, bool, str]:
    return bool(hit.matched), bool(hit.closed), hit.offer.name.casefold()


def found(
    nodes: list[Node], words: list[str], is_in: Finder, known: Mapping[str, Searchable]
) -> Iterator[Hit]:
    """A unit that is closed is found by its name alone."""
    for node in nodes:
        name, closed = simple(name_of(node)), why_closed(node)
        rest = [word for word in words if not is_in(word, name)]
        if closed is None or (closed and rest):
            continue
        if not rest:
            yield Hit(offer(node), (), closed)
            continue
        terms = (known.get(node.option.id) or node.option.derive(terms_of)).items()
        if matched := [label for text, label in terms if all(is_in(w, text) for w in rest)]:
            yield Hit(offer(node), briefly(matched), "")


def briefly(labels: list[str]) -> tuple[str, ...]:
    """With "Meltagun" said, "Meltagun (Melta)" and "Veteran w/ Meltagun" add nothing."""
    kept: dict[str, str] = {}
    for label in sorted(labels, key=len):
        if not any(text in simple(label) for text in kept):
            kept[simple(label)] = label
    return tuple(label for label in dict.fromkeys(labels) if label in kept.values())[:MOST_MATCHED]


def why_closed(node: Node) -> str | None:
    """Empty where it is open, and None where nothing could open it."""
    if not has_slot(node):
        return f"This detachment has no place for {node.role_name}" if node.role_name else None
    if hider := hidden_by(node):
        modifiers = hider.option.modifiers.get("hidden")
        return f"Not open{because(modifiers, hider)}" if modifiers else None
    if slot := withheld_slot(node):
        return f"This detachment has no place for {slot.name}{because(slot.hiding, node.force)}"
    return "" if bounds(node)[1] else closure(node)


def terms_by_unit(codex: Codex) -> dict[str, Searchable]:
    """By option id. Formations, which repeat the book's units, are left until they are asked."""
    options = codex.root.choices.values()
    return {it.id: terms_of(it) for it in options if it.traits.unit or it.traits.army_wide}


def terms_of(unit: Option) -> Searchable:
    """What it has or may take, nearest first.

    A squad is not found by its transport's weapons.
    """
    terms: Searchable = {}
    options, seen = [unit], {unit.entry.id}
    for option in options:
        for text, label in own_terms(option):
            terms.setdefault(simple(text), label.strip())
        for each in usual_choices(option):
            is_ever_shown = not each.hidden or "hidden" in each.modifiers
            if is_ever_shown and each.entry.id not in seen:
                seen.add(each.entry.id)
                if each.traits.transport and each.traits.unit and not unit.traits.transport:
                    terms.setdefault(simple(each.name), each.name)
                else:
                    options.append(each)
    return terms


def usual_choices(option: Option) -> Iterator[Option]:
    for child in option.children:
        if not is_for_special_play(child):
            yield from usual_choices(child) if child.is_group else [child]


def own_terms(option: Option) -> Iterator[tuple[str, str]]:
    traits = option.traits
    names = [" ".join(traits.types), "Transport" * bool(traits.transport), *traits.rules]
    yield from ((name, name) for name in (*names, option.name) if name)
    for info, *_ in option.derive(items_of):
        yield info.name, info.name
        for column in info.characteristics if isinstance(info, Profile) else ():
            if column.name.casefold() == "type":
                for rule in map(str.strip, unmarked(column.value).split(",")):
                    yield rule, f"{info.name} ({rule})"
