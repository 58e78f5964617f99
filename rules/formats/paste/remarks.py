"""What pasted lines say of a unit besides its options: who leads, joins and rides."""

import re
from collections.abc import Iterator

from codex.schema import DataError
from rules.engine.tree import Node, Roster
from rules.engine.visibility import name_of
from rules.formats.listfile.references import References, sole_unit
from rules.formats.paste import findings
from rules.formats.paste.effort import Effort
from rules.formats.paste.findings import Finding
from rules.formats.paste.lines import Line
from rules.formats.paste.matching import NameIndex, contenders
from rules.formats.paste.offers import dialect_of
from rules.formats.paste.outline import ROLL_CALL, Tie
from rules.formats.paste.phrases import phrases_of
from rules.formats.paste.statements import read_statement
from rules.games.game import Game
from rules.lists.document import MAX_NAME, MAX_NOTES
from rules.lists.edits import arrangement
from rules.lists.edits.primitives import specify

OUR_REFERENCE = re.compile(r"(?:one half )?(?:(joins|leads|supports)|rides in) (.+)", re.I)
WARLORD = re.compile(r"(?:(?:army|my|as|the) )?warlord", re.I)
NTH = re.compile(r"\[(\d{1,3})\]|#(\d{1,3})|(?<=[a-z]) (\d)$", re.I)


def is_remark(text: str, game: Game) -> bool:
    return bool(WARLORD.fullmatch(text) or game.read_remark(text[:MAX_NAME]))


def subject_of(node: Node) -> Node:
    """The unit, or the member of a court, that a remark under this selection is about."""
    around = (each for each in node.lineage() if (t := each.option.traits).unit or t.detaches)
    return next(around, node.top)


class Remarks:
    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self.labels: dict[str, list[Node]] = {}
        self.warlords: list[Node] = []
        self.references: list[tuple[Line, Node, Tie]] = []
        self.links: list[tuple[Line, Node, str, Node]] = []
        self.attached: list[list[tuple[Line, Node, str]]] = []  # those that a heading groups

    def hear(self, said: str | Tie, unit: Node, line: Line) -> None:
        """The rest of our own remarks follow from the list, and are passed over."""
        game = unit.force.codex.game
        if isinstance(said, Tie):
            self.references.append((line, unit, said))
        elif WARLORD.fullmatch(said):
            self.warlords.append(unit)
        elif (part := ROLL_CALL.match(said)) and self.attached:
            self.attached[-1].append((line, unit, part[1].casefold()))
        elif particulars := game.read_remark(said[:MAX_NAME].strip("[] .")) or read_statement(
            said, unit.selection.particulars
        ):
            specify(unit, **particulars)
        elif match := OUR_REFERENCE.fullmatch(said):
            self.hear(Tie("joins" if match[1] else "rides in", match[2]), unit, line)
        elif said.startswith("Notes:"):
            specify(unit, notes=said.partition(":")[2].strip()[:MAX_NOTES])

    def apply(self, effort: Effort, lists_markers: bool) -> Iterator[Finding]:
        """A text that `lists_markers` has named the data's own for its Warlord, if he has it."""
        for unit in dict.fromkeys(self.warlords):
            if arrangement.has_warlord_marker(unit := sole_unit(unit)):
                continue
            if lists_markers:
                specify(unit, warlord=True)
            else:
                arrangement.name_warlord(unit)
        for group in self.attached:
            hosts = [unit for _, unit, part in group if part == "bodyguard"]
            self.links += (
                (at, it, "joins", hosts[0]) for at, it, _ in group if hosts and it is not hosts[0]
            )
        known = References(self.roster, self.labels) if self.references else None
        for line, unit, (verb, whom) in self.references:
            effort.check()
            assert known
            try:
                self.links.append((line, unit, verb, known.find(whom, unit, verb.capitalize())))
            except DataError:
                yield from self.guess(line, unit, verb, whom)
        # Riders first: a character's own "rides in" only repeats that of its unit.
        for line, unit, how, target in sorted(self.links, key=lambda link: link[2] == "joins"):
            effort.check()
            deploy = unit.selection.particulars.deploy
            try:
                (arrangement.join if how == "joins" else arrangement.embark)(
                    sole_unit(unit), target
                )
            except DataError as error:
                yield findings.unplaced(line, str(error))
            if deploy:
                arrangement.deploy(target, deploy)

    def called(self, whom: str, but: Node | None = None) -> list[Node]:
        """The units of the list that a loose name fits, in their order."""
        nodes = (
            it
            for force in self.roster.all_forces
            for top in force.children
            for it in (top, *top.walk())
        )
        units = [each for each in nodes if each.option.traits.unit and each is not but]
        phrases = phrases_of(NTH.sub("", whom))
        if not units or not phrases:
            return []
        minor = units[0].force.codex.army.faction
        index = NameIndex(((name_of(it), it) for it in units), dialect_of(units[0].option), minor)
        whole = sum((each.words for each in phrases), ())
        matches = contenders(index.find(whole) or index.find(phrases[0].words))
        found = matches[0].found if len(matches) == 1 else []
        place = next((int(it) for m in NTH.finditer(whom) for it in m.groups() if it), 0)
        return found[place - 1 : place] if place else found

    def guess(self, line: Line, unit: Node, verb: str, whom: str) -> Iterator[Finding]:
        found = self.called(whom, but=unit)
        if not found:
            yield findings.unplaced(line, f'The list has no one unit that "{whom}" could be.')
            return
        taken = {target for _, _, other, target in self.links if other == verb}
        target = min(found, key=lambda each: (each.top is not unit.top, each in taken))
        self.links.append((line, unit, verb, target))
        if len(found) > 1:
            which = f"{name_of(target)} number {found.index(target) + 1} of {len(found)}"
            yield findings.guessed(line, whom, which)
