"""What pasted lines say of a unit besides its options: who leads, joins and rides."""

import re

from codex.schema import DataError
from rules.engine.tree import Node, Roster
from rules.formats.listfile.references import References, sole_unit
from rules.formats.paste.effort import Effort
from rules.formats.paste.statements import read_statement
from rules.lists.document import MAX_NAME, MAX_NOTES
from rules.lists.edits import arrangement
from rules.lists.edits.primitives import specify

REFERENCE = re.compile(r"(?:one half )?(joins|leads|supports|rides in) (.+)", re.I)


def subject_of(node: Node) -> Node:
    """The unit, or the member of a court, that a remark under this selection is about."""
    around = (each for each in node.lineage() if (t := each.option.traits).unit or t.detaches)
    return next(around, node.top)


class Remarks:
    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self.labels: dict[str, list[Node]] = {}
        self.warlords: list[Node] = []
        self.references: list[tuple[int, Node, str, str]] = []

    def hear(self, text: str, unit: Node, line: int) -> bool:
        """Whether it was such a remark."""
        said, game = text.casefold().strip("()[] ."), unit.force.codex.game
        if said in ("warlord", "army warlord"):
            self.warlords.append(unit)
        elif particulars := game.read_remark(text[:MAX_NAME].strip("[] .")) or read_statement(
            text, unit.selection.particulars
        ):
            specify(unit, **particulars)
        elif match := REFERENCE.fullmatch(text):
            self.references.append((line, unit, match[1].casefold(), match[2]))
        elif said.startswith("notes:"):
            specify(unit, notes=text.partition(":")[2].strip()[:MAX_NOTES])
        else:
            return False
        return True

    def apply(self, effort: Effort) -> list[tuple[int, str]]:
        """Returns the line and the cause of each that cannot be followed."""
        for unit in dict.fromkeys(self.warlords):
            if not arrangement.has_warlord_marker(unit := sole_unit(unit)):
                arrangement.name_warlord(unit)
        known, faults = References(self.roster, self.labels), []
        # Riders first: a character's own "rides in" only repeats that of its unit.
        for line, unit, verb, name in sorted(self.references, key=lambda r: r[2] != "rides in"):
            effort.check()
            try:
                target = known.find(name, unit, verb.capitalize())
                edit = arrangement.embark if verb == "rides in" else arrangement.join
                deploy = unit.selection.particulars.deploy
                edit(sole_unit(unit), target)
                if deploy:
                    arrangement.deploy(target, deploy)
            except DataError as error:
                faults.append((line, str(error)))
        return faults
