"""How many of a codex's Leaders and transports we understand. docs/modern.md gives the figures."""

from collections.abc import Iterator

from codex.schema import Codex, Option
from rules.engine.descriptions import Description, sort_out
from rules.engine.infos import items_of
from rules.games.coverage import Coverage
from rules.games.modern.datasheets.components import is_campaign
from rules.games.modern.facts import is_marked_as_a_transport
from rules.games.modern.reading.clauses import Capacity, Leads, Retinue, Unread
from rules.games.modern.settle import is_enhancement
from rules.games.modern.terms import ROLES, Terms, is_marked, unit_terms


def measure(codex: Codex) -> Coverage:
    """A unit is understood if every sentence on the topic is, whatever wargear it takes."""
    coverage, told = Coverage(), set[Unread]()

    def tell(name: str, terms: Terms) -> None:
        coverage.unread += (f"{name}: {it.text}" for it in terms.of(Unread) if it not in told)
        told.update(terms.of(Unread))

    enhancements: dict[str, Option] = {}
    for top in {it.entry.id: it for it in codex.root.choices.values()}.values():
        entries = list(entries_of(top))
        enhancements |= {it.entry.id: it for it in entries if is_enhancement(it)}
        own = (it for it in entries if not is_enhancement(it))
        shown = list(map(all_it_may_show, own))
        tell(top.name, terms := unit_terms(shown))
        if not top.traits.unit:
            continue
        coverage.units += 1
        if not any(each.traits.models for each in entries):
            coverage.untyped.append(top.name)
        has_a_list = terms.has(Leads) or terms.has(Retinue)
        if has_a_list or any(is_marked(shown, role) for role in ROLES):
            coverage.characters.append(top.name)
            if not has_a_list or terms.unread("attaching"):
                coverage.unclear.append(top.name)
        categories = set(map(codex.category_name, top.categories))
        if terms.has(Capacity) or is_marked_as_a_transport(top, categories):
            coverage.transports += 1
            if not terms.has(Capacity) or terms.unread("embarking"):
                coverage.seatless.append(top.name)
    for each in enhancements.values():
        tell(each.name, unit_terms([all_it_may_show(each)]))
    return coverage


def all_it_may_show(option: Option) -> Description:
    return sort_out([each.info for each in option.derive(items_of)], option.codex)


def entries_of(option: Option) -> Iterator[Option]:
    if not option.is_group or option.info:
        yield option
    for child in option.children:
        if not is_campaign(child) and not child.name.startswith("Order of Battle"):
            yield from entries_of(child)
