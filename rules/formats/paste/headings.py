"""Following the headings of a text: codexes, kinds of detachment and roles."""

import re
from dataclasses import replace

from codex.schema import Codex, ForceEntry, Listing
from rules.formats.paste import findings
from rules.formats.paste.belonging import NOT_AT_ALL, Belonging
from rules.formats.paste.books import ALLIED, NICKNAME, ArmyMention
from rules.formats.paste.chatter import Chatter
from rules.formats.paste.detachments import kind_in, role_in
from rules.formats.paste.fitting import Draft
from rules.formats.paste.heads import units_of
from rules.formats.paste.matching import EXACT, SURE, Match
from rules.formats.paste.mustering import ROUND
from rules.formats.paste.outline import Said
from rules.formats.paste.phrases import amount_of, joined, retold
from rules.formats.paste.progress import Rebuilding
from rules.formats.paste.words import Words, words_of

NO_PART_OF_A_KIND = (*ALLIED, "pts", "selections", "roster")


class Headings:
    def __init__(self, progress: Rebuilding, chatter: Chatter) -> None:
        self.progress, self.chatter = progress, chatter
        self.books, self.detachments = progress.books, progress.detachments

    def follow(self, said: Said, has_role: bool = False) -> Said | None:
        """What is left of the line, once the headings that it begins with have been followed."""
        first, *rest = said.phrases
        is_bare = not any(each.words for each in rest)
        if (whole := role_in(self.progress.codex, said.words)) and not is_bare:
            self.begin_role(whole, said)
            return None
        if not has_role and (role := self.role_in(said, is_bare)) is not None:
            self.begin_role(role, said if is_bare else said.rest([]))
            if first.of_models and not is_bare:  # a size further on, which is the unit's
                rest[0] = replace(rest[0], count=first.count, copies=first.copies, of_models=True)
            return None if is_bare else self.follow(said.rest(rest), has_role=True)
        if self.progress.layout == "ours":
            return said
        if self.follow_army(said):
            return None
        is_label = bool(rest) and rest[0].joint in (":", "-")
        if is_label and self.follow_prefix(said):
            return said.rest(rest)
        if first.words[:1] and first.words[0] in ALLIED and (first.words[1:] or rest):
            return said.rest([replace(first, words=first.words[1:]), *rest][not first.words[1:] :])
        if is_label and first.name.casefold() == "warlord":
            return self.warlord(said)
        return said

    def role_in(self, said: Said, is_bare: bool) -> str | None:
        progress, first = self.progress, said.phrases[0]
        is_counted = first.count and not (is_bare or first.of_models)
        role = None if is_counted else role_in(progress.codex, words_of(first.raw))
        if role is None:
            return None
        units = progress.codex.root.derive(units_of)
        if is_bare:  # an army-wide choice may stand under a heading of its own name
            is_again = role == progress.role and not said.line.heading
            return None if is_again and units.exactly(first.words) else role
        longer = (joined(said.phrases[:last], said.line.text) for last in (2, 3))
        return None if any(units.exactly(each.words) for each in longer) else role

    def begin_role(self, role: str, heading: Said) -> None:
        progress = self.progress
        progress.close()
        progress.role = role
        progress.muster.leave_formations(role)
        progress.muster.begin_section(heading, "role")
        self.chatter.leave_preamble(at_heading=True)

    def warlord(self, said: Said) -> Said | None:
        """ "Warlord: Captain" names a unit above, or else is that unit's own line."""
        progress, (first, *rest) = self.progress, said.phrases
        heads, draft = progress.heads(said.rest(rest)), progress.draft
        if heads and draft and heads[0].option is draft.heads[0].option:
            return said.rest([first])
        if named := progress.muster.remarks.called(rest[0].name):
            progress.muster.remarks.warlords.append(named[0])
            return None
        return said.rest([*rest, replace(first, joint=";")])

    def follow_ours(self, said: Said) -> None:
        """Our own text gives a book's very title, and then the detachment's name."""
        progress, books = self.progress, self.books
        progress.close()
        titled = [
            it for it in books.titled(said.book) if books.game(it) == books.game(progress.first)
        ]
        if not progress.roster.forces or progress.first in titled:
            titled = [progress.first]
        if not titled:
            progress.findings.add(findings.unplaced(said.line, f'"{said.book}" is not installed.'))
        codex = books.codex((titled or [progress.first])[0])
        name = re.sub(r" \([\d.,-]+( pts)?\)$", "", said.line.text)
        kind = kind_in(codex, words_of(name))
        self.detachments.begin(codex, kind.found[0] if kind else None)
        force = self.detachments.current()
        self.detachments.unnamed.clear()
        progress.is_named, progress.role = True, ""
        progress.muster.leave_formations(None)
        progress.muster.begin_section(said, "detachment")
        if not kind or kind.cost >= EXACT:
            progress.muster.rename(force, name)

    def follow_prefix(self, said: Said) -> bool:
        """The army before the units of one line: "Necrons: Overlord, 10 Warriors"."""
        first, *rest = said.phrases
        heading = replace(said, line=replace(said.line, text=first.raw), phrases=[first])
        if self.progress.has_units or first.count or self.books.mentions(heading)[1]:
            return False
        heads = self.progress.heads(said.rest(rest))
        return any(each.option.traits.unit for each in heads) and self.follow_army(heading)

    def follow_army(self, said: Said) -> bool:
        """A heading that names a codex, a kind of detachment or both."""
        progress = self.progress
        if said.phrases[0].count and not said.line.heading and progress.has_units:
            return False
        mentions, rest = self.books.mentions(said)
        listings = [each for mention in mentions for each in self.books_for(mention)]
        if not progress.has_units or not rest:
            progress.named += (it for it in dict.fromkeys(listings) if it not in progress.named)
        codex = self.books.codex(listings[0]) if listings and len(rest) < 8 else progress.codex
        kind = kind_in(codex, said.words)
        if listings and rest and not kind:
            kind = kind_in(codex, tuple(it for it in rest if it not in NO_PART_OF_A_KIND))
        is_bare = not rest and (listings or not set(ALLIED).isdisjoint(said.words))
        is_first = is_bare and listings and not (progress.has_units or progress.is_named)
        if is_first and self.is_something_else(said, codex, kind):
            kind = None  # "Daemons" is the army, though it is near a detachment's name
        if not (kind or is_bare) or self.is_something_else(said, codex, kind):
            return False
        self.begin_detachment(said, codex, kind.found[0] if kind else None, bool(listings))
        for mention in mentions:
            self.choose_army_wide(said, mention.words)
        return True

    def is_something_else(self, said: Said, codex: Codex, kind: Match[ForceEntry] | None) -> bool:
        """A unit may have its army's name, and an option a detachment's."""
        progress = self.progress
        heads = [] if said.line.heading and progress.layout != "typed" else progress.heads(said)
        as_unit = heads[0].cost if heads and not heads[0].option.traits.army_wide else NOT_AT_ALL
        as_option = Belonging(progress).nearness(said).cost if progress.draft else NOT_AT_ALL
        if kind:
            return as_unit < kind.cost or (kind.cost >= EXACT and as_option < SURE)
        is_named = progress.has_units or progress.is_named
        return as_option < EXACT or (as_unit < SURE and (is_named or bool(said.phrases[0].count)))

    def begin_detachment(
        self, said: Said, codex: Codex, kind: ForceEntry | None, names_book: bool
    ) -> None:
        progress, detachments = self.progress, self.detachments
        progress.close()
        is_fresh = not detachments.force or detachments.is_empty(detachments.force)
        if kind is None and is_fresh and detachments.kind:  # the heading above gave it
            kind = codex.all_forces.get(detachments.kind.id)
            detachments.unnamed += filter(None, [detachments.force])
        if kind or codex is not progress.codex or is_fresh or not names_book:
            detachments.begin(codex, kind)
        self.chatter.leave_preamble(at_heading=True)
        progress.is_named |= names_book
        progress.role = ""
        is_round = any((amount_of(each) or 1) % ROUND == 0 for each in said.phrases)
        is_title = not progress.has_units and (
            not kind or (is_round and progress.layout == "typed")
        )
        progress.muster.leave_formations(None)
        progress.muster.begin_section(said, "title" if is_title else "detachment")

    def choose_army_wide(self, said: Said, words: Words) -> None:
        """A chapter's name tells the codex, and is one of its choices too."""
        progress = self.progress
        if not set(words) <= set(words_of(f"{progress.codex.name} {progress.codex.army_name}")):
            heads = progress.heads(said.rest([retold(said.phrases[0], words, "")]))
            if heads and heads[0].option.traits.army_wide and heads[0].cost < SURE:
                progress.muster.fit(Draft(said, heads[:1], self.detachments.current()))

    def books_for(self, mention: ArmyMention) -> list[Listing]:
        """Its likeliest books in this game."""
        progress, books, first = self.progress, self.books, self.progress.first
        if books.chosen and not progress.has_units and not progress.is_named:
            return [first]
        costs = {it: n for it, n in mention.books.items() if books.game(it) == books.game(first)}
        least = min(costs.values(), default=0)
        is_outnamed = costs.get(first) == NICKNAME and least <= 0
        is_in_hand = not progress.has_units or first == progress.codex.book.listing
        if first in costs and not is_outnamed and (is_in_hand or costs[first] < NICKNAME):
            return [first]
        found = [each for each, cost in costs.items() if cost == least]
        return [each for each in found if each.system == first.system] or found
