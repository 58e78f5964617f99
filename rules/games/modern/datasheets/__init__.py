"""A datasheet as the players of 10th and 11th edition know it, from the data's profiles."""

from collections.abc import Sequence

from codex.schema import Option
from rules.army.datasheet import Datasheet
from rules.engine.tree import Node
from rules.games.modern.datasheets import (
    abilities,
    enhancements,
    keywords,
    loadout,
    stat_lines,
    weapons,
)
from rules.games.modern.datasheets.components import components_of, is_campaign
from rules.games.modern.settle import is_enhancement
from rules.words import comparable, listed


class ModernDatasheets:
    attached_unit = "Attached unit"

    def of(self, nodes: Sequence[Node], company: Sequence[Sequence[Node]] = ()) -> Datasheet:
        others = [components_of(each) for each in company]
        components, counted = enhancements.applied(components_of(nodes), others)
        figures = stat_lines.figures(components, others)
        counted = list({comparable(it): it for it in (*figures.counted, *counted)}.values())
        with_them = (f"The figures include {listed(counted)}.",) if counted else ()
        tables = weapons.tables(components)
        own, small_print = abilities.own(components, figures)
        return Datasheet(
            columns=figures.columns,
            lines=figures.lines,
            footnotes=figures.footnotes + with_them,
            loadout=loadout.lines(components),
            weapons=tables,
            rules=abilities.shared_rules(components),
            abilities=own,
            small_print=small_print,
            keywords=keywords.of(components),
            glossary=abilities.glossary(components, tables),
        )

    def is_printed(self, option: Option) -> bool:
        return not (is_campaign(option) or is_enhancement(option))
