"""Faults in a book that leave the rest of it usable."""

import re
from collections import defaultdict
from collections.abc import Iterator

from codex.schema import Book, CategoryLink, Codex, Entry, Info, InfoGroup, InfoLink
from codex.schema.book import Limited
from codex.schema.codex import walk
from rules.engine.vocabulary import unknown_in_book, unknown_in_part

MAX_WARNINGS = 500
PLACES_NAMED = 3
UNKNOWN = re.compile("We do not know (.+?), and ignore it: ", re.DOTALL)
FORMAT_1_FIELD = re.compile("(min|max)(Selections|Points|Percentage|InForce|InRoster)|points")


def warnings(codex: Codex) -> list[str]:
    """One sentence for each fault, with the first few places that have it."""
    places: dict[str, dict[str, None]] = defaultdict(dict)
    for fault, place in faults(codex):
        places[fault][f'"{place}"'] = None
    found = []
    for fault, names in places.items():
        more = f" and {len(names) - PLACES_NAMED:,} more" if len(names) > PLACES_NAMED else ""
        found.append(f"{fault}: in {', '.join(list(names)[:PLACES_NAMED])}{more}.")
    if len(found) > MAX_WARNINGS:
        found[MAX_WARNINGS:] = [f"{len(found) - MAX_WARNINGS:,} more faults are not listed."]
    return found


def faults(codex: Codex) -> Iterator[tuple[str, str]]:
    book = codex.book
    for fault in dangling(codex, book.entries, book.info + book.shared_info):
        yield fault, book.listing.name
    for word, place in unknown_in_book(codex):
        yield unknown(word), place
    for part in parts(book):
        children = part.children if isinstance(part, Entry) else ()
        for fault in (
            *dangling(codex, children, part.info),
            *map(unknown, words_in(codex, part)),
            *outdated(codex, part),
        ):
            yield fault, name_of(codex, part)


def parts(book: Book) -> list[Limited]:
    forces = list(book.forces + book.shared_forces)
    for force in forces:
        forces.extend(force.forces)
    entries = walk(book.entries + book.shared_entries)
    slots = [link for holder in (forces, entries) for each in holder for link in each.categories]
    return [*book.categories, *forces, *entries, *slots]


def target_of(codex: Codex, part: Limited) -> Entry | None:
    return codex.entry(part.target) if isinstance(part, Entry) and part.kind == "link" else None


def name_of(codex: Codex, part: Limited) -> str:
    return (target_of(codex, part) or part).name or part.id


def words_in(codex: Codex, part: Limited) -> Iterator[str]:
    """Those that we do not know, but for format 1's fields, of which `outdated` tells."""
    category = codex.categories.get(part.target) if isinstance(part, CategoryLink) else None
    words = unknown_in_part(part, category or target_of(codex, part), codex)
    return (word for word in words if not FORMAT_1_FIELD.search(word))


def unknown(word: str) -> str:
    return f"We do not know {word}, and ignore it"


def unknown_words(found: list[str]) -> list[str]:
    """Those that a book's warnings name."""
    return [match[1] for warning in found if (match := UNKNOWN.match(warning))]


def dangling(codex: Codex, entries: tuple[Entry, ...], infos: tuple[Info, ...]) -> Iterator[str]:
    broken: list[Entry | InfoLink] = [
        entry for entry in entries if entry.kind == "link" and not codex.entry(entry.target)
    ]
    for info in infos:
        if isinstance(info, InfoGroup):
            yield from dangling(codex, (), info.info)
        elif isinstance(info, InfoLink) and not codex.info(info.target):
            broken.append(info)
    for link in broken:
        name = f'"{link.name}" ' if link.name else ""
        yield f"The link to {name}(id {link.target}) leads nowhere"


def outdated(codex: Codex, part: Limited) -> Iterator[str]:
    """Files converted from format 1 kept modifiers whose fields the conversion took away."""
    for modifier in part.modifiers:
        if FORMAT_1_FIELD.fullmatch(modifier.field) and modifier.field not in codex.cost_types:
            limits = part.constraints + (target_of(codex, part) or part).constraints
            if codex.book.listing.format >= "2" and all(c.id != modifier.field for c in limits):
                yield f'A modifier of "{modifier.field}", a field of format 1, has no effect'
