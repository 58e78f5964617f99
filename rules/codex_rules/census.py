"""Every sentence of a book that bears on building an army, and what we do about it."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from codex.schema import Codex, Info, Shelf
from codex.schema.codex import walk
from rules.codex_rules.index import KINDS, Kind, index_of
from rules.engine.infos import followed


class Counted(NamedTuple):
    rule: str
    text: str
    kind: Kind  # the worst among its owners
    owners: tuple[str, ...]  # those for which it is of that kind


def holders(codex: Codex) -> Iterator[tuple[str, tuple[Info, ...]]]:
    """What prints texts in the codex's own book. Nobody sees those of a group."""
    book = codex.book
    for entry in walk(book.entries + book.shared_entries):
        target = codex.entry(entry.target) if entry.kind == "link" else entry
        if entry.info and target and target.kind != "group":
            yield target.name, entry.info
    forces = list(book.forces)
    for force in forces:
        forces += force.forces
        yield force.name, force.info
    yield "", book.info


def census(codex: Codex) -> list[Counted]:
    """A sentence counts once, however many entries print it."""
    index, book = index_of(codex), codex.book
    printed = [(who, it.info) for who, infos in holders(codex) for it in followed(infos, codex)]
    shown = {info.id for _, info in printed}
    groups = (it for entry in walk(book.entries + book.shared_entries) for it in entry.info)
    loose = followed((*book.shared_info, *groups), codex)
    printed += [("", each.info) for each in loose if each.info.id not in shown]
    found: dict[tuple[str, str], dict[str, Kind]] = {}
    for owner, info in printed:
        for rule, text, kind in index.sentences(info, owner):
            found.setdefault((rule, text), {})[owner.strip()] = kind
    counted = []
    for (rule, text), kinds in found.items():
        worst = max(kinds.values(), key=KINDS.index)
        owners = tuple(owner for owner, kind in kinds.items() if owner and kind == worst)
        counted.append(Counted(rule, text, worst, owners))
    return sorted(counted, key=lambda each: each.rule.casefold())


def tally(sentences: list[Counted]) -> Counter[Kind]:
    return Counter(each.kind for each in sentences)


def books_on(shelf: Shelf, words: str = "") -> Iterator[Codex]:
    """Those with these words in their title or file name. A core is a book too."""
    for listing in sorted(shelf.listings(), key=lambda each: (each.system, each.name)):
        if words.casefold() in f"{listing.name}\n{listing.file_name}".casefold():
            yield shelf.open(shelf.pin(listing))
