"""A quick reference that holds only what one army needs, phase by phase."""

from collections.abc import Iterator

from msgspec import Struct

from rules.army.arrange import Army
from rules.army.flyers import CONSENT, flyer_rules
from rules.reference.charts import chart
from rules.reference.features import WHOLE_ARMY, Features, features
from rules.reference.texts import Rows, Texts, Topic, texts

OTHER_RULES = "Special rules"


class Entry(Struct, frozen=True):
    heading: str
    text: str
    rows: Rows = ()  # a table, headed by its first row
    units: tuple[str, ...] = ()  # that have this special rule
    quoted: bool = False  # the text is the data's, and may be of any length

    @property
    def is_grid(self) -> bool:
        return bool(self.rows) and len(self.rows[0]) > 2


class Section(Struct, frozen=True):
    name: str
    entries: tuple[Entry, ...]


def quick_reference(army: Army) -> list[Section]:
    book, found = texts(army.edition.id), features(army)
    sections: dict[str, list[Entry]] = {"This game": list(own_text(army, found))}
    for phase, topics in book.phases.items():
        sections[phase] = list(explanations(topics, found))
    for phase, entry in reminders(book, found):
        sections.setdefault(phase, []).append(entry)
    sections[OTHER_RULES] = sections.pop(OTHER_RULES, [])
    sections["Optional Flyer rules"] = list(optional_rules(army))
    return [Section(name, tuple(entries)) for name, entries in sections.items() if entries]


def own_text(army: Army, found: Features) -> Iterator[Entry]:
    """A homebrew system's. It has unit types of its own, too, unless it follows an edition."""
    for core in {force.codex.pin.core: force.codex.core for force in army.roster.forces}.values():
        yield from (Entry(each.name, each.text) for each in core.reference)
        if not army.edition.id:
            used = (each for each in core.unit_types if each.name in found and each.text)
            yield from (Entry(each.name, each.text) for each in used)


def explanations(topics: dict[str, str | Topic], found: Features) -> Iterator[Entry]:
    for heading, topic in topics.items():
        if isinstance(topic, str):
            yield Entry(heading, topic)
        elif not topic.needs or any(name in found for name in topic.needs):
            rows = chart(topic.chart, found.weapon_skills) if topic.chart else topic.rows
            if topic.own_rows:
                rows = (rows[0], *(row for row in rows[1:] if row[0] in found.kinds))
            if topic.text or len(rows) > 1:
                holders = (u for n in topic.needs if topic.named for u in found.rules.get(n, ()))
                yield Entry(heading, topic.text, rows if len(rows) > 1 else (), tuple(holders))


def reminders(book: Texts, found: Features) -> Iterator[tuple[str, Entry]]:
    """Each special rule, under its phase. Our summary gives way to a homebrew book's own text."""
    ours = {name: (at, text) for at, rules in book.rules.items() for name, text in rules.items()}
    topics = (each for phase in book.phases.values() for each in phase.values())
    explained = {name for each in topics if isinstance(each, Topic) for name in each.needs}
    for name in sorted(found.rules.keys() - book.settled - explained, key=str.casefold):
        holders, written = found.rules[name], found.written.get(name, "")
        units = tuple(each for each in holders if each != WHOLE_ARMY) or (WHOLE_ARMY,)
        if name in ours and name not in found.homebrewed:
            yield ours[name][0], Entry(name, ours[name][1], units=units)
        else:
            phase = ours[name][0] if name in ours else phase_of(written, book)
            yield phase, Entry(name, written, units=units, quoted=True)


def phase_of(text: str, book: Texts) -> str:
    text = text.lower()
    clues = ((word, phase) for phase, words in book.clues.items() for word in words)
    spoken = [(text.index(word), phase) for word, phase in clues if word in text]
    return min(spoken)[1] if spoken else OTHER_RULES


def optional_rules(army: Army) -> Iterator[Entry]:
    users: dict[tuple[str, str], dict[str, None]] = {}
    for unit in army.units.values():
        for rule in flyer_rules(army, unit):
            users.setdefault(rule, {})[unit.name] = None
    if army.edition.id and army.roster.army_list.flyer_rules:
        yield Entry("Agree first", CONSENT)
    yield from (Entry(*rule, units=tuple(units)) for rule, units in users.items())
