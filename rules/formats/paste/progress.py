"""How far the reading of a text has come, with one book taken to be its first."""

from collections.abc import Mapping

from codex.schema import Codex, Listing
from rules.engine.tree import Holder, Roster
from rules.formats.paste.books import Books
from rules.formats.paste.detachments import Detachments
from rules.formats.paste.findings import Findings
from rules.formats.paste.fitting import Draft
from rules.formats.paste.heads import Head, Heads, insides, units_of
from rules.formats.paste.mustering import Muster
from rules.formats.paste.offers import Offers, rule_names, visit
from rules.formats.paste.outline import Said, Skeleton
from rules.formats.paste.weighing import UNPLACED
from rules.lists.document import new_list


class Rebuilding:
    def __init__(
        self, outline: Skeleton, books: Books, first: Listing, answers: Mapping[str, str]
    ) -> None:
        self.outline, self.books, self.first, self.layout = outline, books, first, outline.layout
        self.roster = Roster(new_list(), books.shelf)
        self.findings = Findings(answers)
        self.offers = Offers()
        self.detachments = Detachments(self.roster, books.codex(first))
        self.muster = Muster(self.roster, self.offers, self.findings, outline.layout, books.effort)
        self.named: list[Listing] = [first]  # the books that the text has named, or needed
        self.is_named = False  # a heading has named a codex
        self.has_units = False
        self.role = ""
        self.draft: Draft | None = None  # the unit whose lines are being read
        self.title: Said | None = None

    @property
    def codex(self) -> Codex:
        return self.detachments.codex

    @property
    def weight(self) -> float:
        """What counts against this book so far."""
        unplaced = sum(each.kind == "unplaced" for each in self.findings.all)
        return self.muster.cost + UNPLACED * unplaced

    def heads(self, said: Said, holder: Holder | None = None) -> list[Head]:
        """The units that the line may begin with, in a formation or else in the detachment."""
        holder, effort = holder or self.detachments.current(), self.books.effort
        with effort.paused():
            holder.option.derive(units_of)
            holder.option.derive(insides)
            if self.layout == "export":
                holder.option.codex.root.derive(rule_names)
        is_typed = self.layout == "typed"
        found = Heads(holder, self.offers, self.role, said.line.text, is_typed).find(said.phrases)
        with effort.forgiven():
            for head in found[:1]:
                head.option.derive(visit)
        return found

    def widened(self, said: Said, holder: Holder, heads: list[Head]) -> list[Head]:
        if self.layout != "typed" or not heads[0].option.traits.unit:
            return heads
        return heads + Heads(holder, self.offers, self.role, said.line.text, True).wider(heads)[:3]

    def close(self) -> None:
        if draft := self.draft:
            self.draft = None
            self.muster.fit(draft)
