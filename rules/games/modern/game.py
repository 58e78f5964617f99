import re
from collections.abc import Mapping
from typing import Any

from codex.schema import Allegiance, Book, Codex, ForceEntry, Option, Traits
from rules.army.deploying import WAYS, Way
from rules.army.gathering import Gathering
from rules.engine.descriptions import Description, describe
from rules.engine.visibility import name_of
from rules.games.coverage import Coverage
from rules.games.game import DetachmentScope, Game
from rules.games.modern import coverage, events, settle, sizes, terms
from rules.games.modern.army import ModernArmy
from rules.games.modern.briefing import SPLITS, ModernBriefing
from rules.games.modern.checks import RULEBOOK
from rules.games.modern.datasheets import ModernDatasheets, app_text
from rules.games.modern.editions import Edition
from rules.games.modern.reading.deploying import ABILITIES

CORE_ABILITIES = (*ABILITIES, "Hover")
CORE_TITLE = re.compile(r"(?:40,?000|40k)\W+(1[01])th edition\W*$", re.IGNORECASE)


class Modern(Game):
    family = "Warhammer 40,000, 10th and 11th edition"
    joined_by = "Led by"
    master_types = frozenset[str]()
    has_one_detachment = True
    health = {"w": "Wounds"}

    rulebook = RULEBOOK
    army_class = ModernArmy
    briefing_class = ModernBriefing
    datasheets = ModernDatasheets()
    restrictions = events.RESTRICTIONS
    ways_to_deploy = {
        "table": WAYS["table"],
        "infiltrate": Way("Infiltrators", "infiltrate"),
        "reserve": Way("Strategic Reserves", "start in Strategic Reserves"),
        "deep strike": WAYS["deep strike"],
    }

    def __init__(self, edition: Edition) -> None:
        id, name = edition.id, edition.name
        self.edition, self.id, self.name, self.repository = edition, id, name, edition.repository
        self.title = f"Warhammer 40,000, {name}"
        self.presets = events.presets(id, name)
        self.app_text = app_text.write

    def recognises(self, book: Book, core: Book) -> bool:
        match = CORE_TITLE.search(core.listing.name)
        return match is not None and f"{match[1]}e" == self.id

    def army_of(self, book: Book) -> Allegiance:
        """A title ends in its army: "Imperium - Adeptus Astartes - Ultramarines"."""
        if book.army:
            return Allegiance(self.id, book.army.faction, book.army.kind)
        is_army = not (book.listing.core or book.listing.library)
        return Allegiance(self.id, book.listing.name.rpartition(" - ")[2] if is_army else "")

    def detachment_scope(self, codex: Codex, kind: ForceEntry) -> DetachmentScope:
        """Crusade and Boarding Actions have rules of their own."""
        return "common" if kind.name == "Army Roster" else "special"

    def switch_titles(self, option: Option) -> dict[str, str]:
        switches = option.choices.values() if settle.holds_switches(option) else ()
        return {id: each.name.strip() for each in switches for id in each.ids}

    def settle(self, option: Option) -> Traits:
        return settle.settle(option)

    def rules_given(self, option: Option, description: Description) -> frozenset[str]:
        """Some files write a core ability as a profile, or in another case."""
        titles = {it.name.strip().title() for it in (*description.profiles, *description.rules)}
        return super().rules_given(option, description) | titles.intersection(CORE_ABILITIES)

    def refit(self, gathered: Gathering) -> None:
        """A rule on a group of models is each of theirs."""
        for node in gathered.nodes:
            for group in terms.groups_of(node):
                rules = self.rules_given(group.option, describe(group))
                for model in gathered.models:
                    if model.name == name_of(node):
                        model.rules |= rules

    def coverage(self, codex: Codex) -> Coverage:
        return coverage.measure(codex)

    def choice_for_limit(self, group: Option, limit: float | None) -> Option | None:
        is_of_the_army = group.parent is not None and group.parent.traits.army_wide
        return sizes.option_for(group.choices.values(), limit) if is_of_the_army else None

    def read_remark(self, remark: str) -> Mapping[str, Any]:
        splits = remark.casefold().strip("() .") == SPLITS.casefold()
        return {"combat_squads": True} if splits else super().read_remark(remark)
