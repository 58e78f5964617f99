"""Which detachment each unit of a text stands in."""

from codex.schema import Codex, DataError, ForceEntry, Option
from rules.engine.categories import candidate
from rules.engine.tree import Force, Roster
from rules.engine.visibility import has_slot
from rules.formats.paste.matching import EXACT, LEFT_OUT, Match, NameIndex, contenders
from rules.formats.paste.offers import dialect_of
from rules.formats.paste.words import Words, stems, stems_of
from rules.lists.edits import defaults
from rules.lists.edits.primitives import add_force, graft
from rules.lists.edits.units import refuse_other_game
from rules.options.offers import detachment_kinds

# Headings that are no slot of a chart.
OTHER_ROLES = (
    *("Army-wide", "Uncategorised", "No Category", "Other", "Other Datasheets", "Units"),
    *("Dedicated Transport", "Transport", "Allied Units", "Configuration", "Char", "Character"),
)


def kinds(root: Option) -> NameIndex[ForceEntry]:
    codex = root.codex
    entries = dict.fromkeys(it.id for it in (*codex.forces, *codex.all_forces.values()))
    found = [codex.all_forces[id] for id in entries]
    named = [
        (name, it) for it in found for name in {it.name: 0, codex.game.detachment_name(it.name): 0}
    ]
    return NameIndex(named, dialect_of(root), codex.army.faction)


def roles(root: Option) -> dict[str, str]:
    """By what a heading may say: the names of the roles that it stands for."""
    codex = root.codex
    slots = {link.target for chart in codex.all_forces.values() for link in chart.categories}
    named = dict.fromkeys(OTHER_ROLES, "")
    named |= {name: name for id in sorted(slots) if (name := codex.category_name(id))}
    spelt = codex.game.shorthand.roles.items()
    named |= {typed: role for spellings, role in spelt for typed in spellings.split(",")}
    return {"".join(stems_of(typed)): role for typed, role in named.items()}


def role_in(codex: Codex, words: Words) -> str | None:
    """Numbers aside: "Troops choice 2"."""
    typed, known = [it for it in stems(words) if not it.isdecimal()], codex.root.derive(roles)
    if typed[1:] and typed[-1] in ("choice", "selection", "section", "slot"):
        return known.get("".join(typed), known.get("".join(typed[:-1])))
    return known.get("".join(typed) or "-")


def kind_in(codex: Codex, words: Words) -> Match[ForceEntry] | None:
    found = contenders(codex.root.derive(kinds).find(words))
    is_one = len({each.found[0].id for each in found}) == 1 or (found and found[0].cost < EXACT)
    return found[0] if is_one and found[0].cost < LEFT_OUT + 1 else None


def has_place(kind: ForceEntry, role: str) -> bool:
    return any(slot.target == role for slot in kind.categories)


class Detachments:
    """A detachment is made with its first unit, when all its headings have been seen."""

    def __init__(self, roster: Roster, codex: Codex) -> None:
        self.roster = roster
        self.codex = codex
        self.kind: ForceEntry | None = None
        self.force: Force | None = None
        self.unnamed: list[Force] = []  # made only to ask in, or for want of a heading

    def begin(self, codex: Codex, kind: ForceEntry | None) -> None:
        if self.force and self.is_empty(self.force) and self.force in self.unnamed:
            self.drop(self.force)
        refuse_other_game(self.roster, codex)
        self.codex, self.kind, self.force = codex, kind, None

    def is_empty(self, force: Force) -> bool:
        return not force.forces and all(map(defaults.is_spare, force.children))

    def drop(self, force: Force) -> None:
        force.detach()
        self.unnamed.remove(force)

    def current(self) -> Force:
        self.force = self.force or self.make(self.codex, self.kind)
        return self.force

    def of(self, codex: Codex) -> Force:
        """For a unit of this codex, which no heading has brought in."""
        if codex is self.codex:
            return self.current()
        own = [each for each in self.roster.forces if each.codex is codex]
        return own[0] if own else self.make(codex, None)

    def make(self, codex: Codex, kind: ForceEntry | None) -> Force:
        usual = detachment_kinds(codex)
        if not usual:
            raise DataError(f"{codex.name} has no kind of detachment.")
        is_ally = bool(self.roster.forces) and codex is not self.roster.forces[0].codex
        entry = kind or codex.game.usual_detachment(usual, is_ally)
        outer = (it for it in reversed(self.roster.all_forces) if entry in it.entry.forces)
        force = add_force(self.roster, codex, entry, next(outer, None))
        defaults.fill_force(force)
        self.unnamed += [force] * (kind is None)
        return force

    def place_for(self, force: Force, option: Option) -> Force:
        """This one, unless its chart has no slot for the unit and another kind's has."""
        node = candidate(force, option)
        if has_slot(node) or option.traits.army_wide:
            return force
        codex = force.codex
        own = [each for each in detachment_kinds(codex) if has_place(each, node.role)]
        if not own or (
            force not in self.unnamed
            and option.traits.unit
            and force.entry not in codex.core.forces[:2]
            and len(own) > 3
        ):
            return force
        is_ally = codex is not self.roster.forces[0].codex
        kind = next((it for it in own if is_ally and it in codex.book.forces), own[0])
        made = (it for it in self.unnamed if it.codex is codex and it.entry is kind)
        is_formation = not option.traits.unit and len(kind.categories) <= 3
        if is_formation or not (found := next(made, None)):
            found = self.make(codex, kind)
            self.unnamed.append(found)
        return found

    def finish(self) -> None:
        """Army-wide choices that were named for an unnamed detachment hold for its fellows."""
        for force in list(self.unnamed):
            chosen = all(each.option.traits.army_wide for each in force.children)
            others = [
                it for it in self.roster.forces if it is not force and it.codex is force.codex
            ]
            if len(self.roster.forces) > 1 and (self.is_empty(force) or (chosen and others)):
                for node in force.children if others else ():
                    if not defaults.is_spare(node):
                        for twin in others[0].copies(node.option):
                            twin.detach()
                        graft(others[0], node.freeze(), {})
                self.drop(force)
