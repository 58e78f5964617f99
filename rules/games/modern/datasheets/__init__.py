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
from rules.games.modern.datasheets.sources import is_campaign, sources_of
from rules.games.modern.settle import is_enhancement
from rules.words import comparable, listed


class ModernDatasheets:
    attached_unit = "Attached unit"

    def of(self, nodes: Sequence[Node], company: Sequence[Sequence[Node]] = ()) -> Datasheet:
        others = [sources_of(each) for each in company]
        sources, counted = enhancements.applied(sources_of(nodes), others)
        figures = stat_lines.figures(sources, others)
        counted = list({comparable(it): it for it in (*figures.counted, *counted)}.values())
        with_them = (f"The figures include {listed(counted)}.",) if counted else ()
        tables = weapons.tables(sources)
        own, small_print = abilities.own(sources, figures)
        return Datasheet(
            columns=figures.columns,
            lines=figures.lines,
            footnotes=figures.footnotes + with_them,
            loadout=loadout.lines(sources),
            weapons=tables,
            rules=abilities.shared_rules(sources),
            abilities=own,
            small_print=small_print,
            keywords=keywords.of(sources),
            glossary=abilities.glossary(sources, tables),
        )

    def is_printed(self, option: Option) -> bool:
        return not (is_campaign(option) or is_enhancement(option))
