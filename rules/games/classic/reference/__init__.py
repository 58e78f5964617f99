"""The rulebook in brief, phase by phase, for what one army has."""

from collections.abc import Iterator

from rules.army.reference import OTHER_RULES, THIS_GAME, QuickReference, Reminder
from rules.army.unit import Unit
from rules.games.classic.army.army import ClassicArmy
from rules.games.classic.army.flyers import CONSENT, flyer_rules
from rules.games.classic.army.spelling import WITH_PARAMETER
from rules.games.classic.odds.arms import arms_on
from rules.games.classic.odds.fighters import Fighter
from rules.games.classic.odds.special import spelt
from rules.games.classic.reference.charts import chart
from rules.games.classic.reference.texts import ReferenceTopic, texts
from rules.words import without_parameter


class ClassicReference(QuickReference[ClassicArmy]):
    def __init__(self, army: ClassicArmy) -> None:
        self.texts = texts(army.edition.id)
        self.weapon_skills: set[int] = set()
        super().__init__(army)

    def spell(self, rule: str) -> str:
        return spelt(rule)

    def heading(self, rule: str) -> str:
        """The brackets of "Chapter Tactics (Salamanders)" make it another rule, and stay."""
        name = without_parameter(rule)
        return name if name in WITH_PARAMETER else rule

    def rules_of(self, unit: Unit) -> Iterator[str]:
        """Its own and its weapons'. Notes the kinds of its weapons on the way."""
        yield from map(spelt, self.army.rules_of(unit))
        self.kinds.update(["Transport"] * bool(unit.transport))
        skills = (Fighter(model.name, (), lines=model.profiles).stat("ws") for model in unit.models)
        self.weapon_skills.update(filter(None, skills))
        arms = (arm for node in unit.nodes for arm in arms_on(node))
        for way in (way for arm in arms for way in arm.ways):
            self.kinds.add("Heavy weapon" if way.kind == "Heavy" else way.kind)
            yield from sorted(way.rules.written)

    def contents(self) -> dict[str, list[Reminder]]:
        found = {THIS_GAME: list(self.own_text())}
        for phase, topics in self.texts.phases.items():
            found[phase] = list(self.explanations(topics))
        for phase, reminder in self.special_rules():
            found.setdefault(phase, []).append(reminder)
        found[OTHER_RULES] = found.pop(OTHER_RULES, [])
        found["Optional Flyer rules"] = list(self.optional_rules())
        return found

    def explanations(self, topics: dict[str, str | ReferenceTopic]) -> Iterator[Reminder]:
        for heading, topic in topics.items():
            if isinstance(topic, str):
                yield Reminder(heading, topic)
            elif not topic.needs or any(
                it in self.kinds or it in self.holders for it in topic.needs
            ):
                rows = chart(topic.chart, self.weapon_skills) if topic.chart else topic.rows
                if topic.own_rows:
                    rows = (rows[0], *(row for row in rows[1:] if row[0] in self.kinds))
                if topic.text or len(rows) > 1:
                    units = (u for n in topic.needs if topic.named for u in self.holders.get(n, ()))
                    yield Reminder(heading, topic.text, rows if len(rows) > 1 else (), tuple(units))

    def special_rules(self) -> Iterator[tuple[str, Reminder]]:
        """Each under its phase. Our summary gives way to the text of a book in our YAML."""
        book = self.texts
        ours = {name: (at, text) for at, each in book.rules.items() for name, text in each.items()}
        topics = (each for phase in book.phases.values() for each in phase.values())
        explained = {
            name for each in topics if isinstance(each, ReferenceTopic) for name in each.needs
        }
        for name in sorted(self.holders.keys() - book.settled - explained, key=str.casefold):
            units, written = self.units_with(name), self.written.get(name, "")
            if name in ours and name not in self.in_our_format:
                yield ours[name][0], Reminder(name, ours[name][1], units=units)
            else:
                phase = ours[name][0] if name in ours else self.phase_of(written)
                yield phase, Reminder(name, written, units=units, quoted=True)

    def phase_of(self, text: str) -> str:
        text = text.lower()
        clues = ((word, phase) for phase, words in self.texts.clues.items() for word in words)
        spoken = [(text.index(word), phase) for word, phase in clues if word in text]
        return min(spoken)[1] if spoken else OTHER_RULES

    def optional_rules(self) -> Iterator[Reminder]:
        users: dict[tuple[str, str], dict[str, None]] = {}
        for unit in self.army.units.values():
            for rule in flyer_rules(self.army, unit):
                users.setdefault((rule.name, rule.text), {})[unit.name] = None
        if self.army.roster.army_list.flyer_rules:
            yield Reminder("Agree first", CONSENT)
        yield from (Reminder(*rule, units=tuple(units)) for rule, units in users.items())
