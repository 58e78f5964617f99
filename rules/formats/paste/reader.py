"""The lines of a text as units, each in its detachment or its formation."""

import re
from dataclasses import replace

from codex.schema import Listing
from rules.engine.tree import Force, Holder
from rules.formats.paste import findings
from rules.formats.paste.belonging import NOT_AT_ALL, Belonging, Nearness
from rules.formats.paste.books import book_key
from rules.formats.paste.chatter import Chatter
from rules.formats.paste.detachments import role_in
from rules.formats.paste.findings import PossibleAnswer
from rules.formats.paste.fitting import Draft
from rules.formats.paste.headings import Headings
from rules.formats.paste.heads import LOOSEST, Head, has_room
from rules.formats.paste.matching import FAIR, MINOR, SURE
from rules.formats.paste.outline import Said, Tie, with_references
from rules.formats.paste.phrases import Phrase
from rules.formats.paste.progress import Rebuilding
from rules.formats.paste.words import stems

Located = tuple[Holder, list[Head]]

ATTACHED = re.compile(r"attached units?(?: \d+)?(?: \(.*\))?", re.I)
EITHER = re.compile(r"(\d+) ?(?:or|to|-|/) ?(\d+)|(\w[\w' -]{0,40}?) or ([\w' -]{1,40})", re.I)
UNSURE = re.compile(r"\b(?:maybe|possibly)\W*$", re.I)
STRANGER = 6  # what counts against a reading for each book that it needs and the text does not name
MOST_TRANSPORTS = 12  # on one line
MOST_UNITS_A_LINE = 60


class Reader:
    def __init__(self, progress: Rebuilding) -> None:
        self.progress, self.muster, self.books = progress, progress.muster, progress.books
        self.chatter = Chatter(progress)
        self.headings = Headings(progress, self.chatter)

    def read(self, worst: float) -> bool:
        """It gives up once more than `worst` counts against it."""
        progress = self.progress
        for said in progress.outline.lines:
            self.books.effort.check()
            self.read_line(said)
            if progress.weight > worst:
                return False
        progress.close()
        self.chatter.leave_preamble()
        self.chatter.check_talk()
        if not progress.roster.forces:
            progress.detachments.current()
        self.muster.finish(progress.detachments)
        return True

    def read_line(self, said: Said) -> None:
        progress, line, draft = self.progress, said.line, self.progress.draft
        is_indented = draft is not None and line.depth > draft.said.line.depth and not line.heading
        if said in self.chatter.titles:
            self.chatter.take_title(said)
        elif said.book:
            self.headings.follow_ours(said)
        elif said.subtotal is not None:
            progress.close()
            self.muster.subtotal(line, said.subtotal)
        elif draft and (
            not said.phrases or (is_indented and Belonging(progress).takes_indented(said))
        ):
            draft.lines.append(said)
        elif said.remark.startswith("Notes:"):
            self.muster.note(progress.detachments.current(), said.remark)
        elif ATTACHED.fullmatch(line.text):
            progress.close()
            self.muster.remarks.attached.append([])
        elif said.phrases:
            rest = self.headings.follow(said)
            while rest:
                self.books.effort.check()
                rest = self.read_unit(rest)

    def read_unit(self, said: Said) -> Said | None:
        """Returns what is left of a line that goes on to another unit."""
        progress, chatter = self.progress, self.chatter
        is_open = any(each.joint == "or" for each in said.phrases) or UNSURE.search(said.line.text)
        if is_open and not said.is_talk:
            self.refuse_either(said)
            return None
        if progress.draft and (above := Belonging(progress)).is_formation:
            is_its_own = above.nearness(said) == Nearness(0) and not progress.heads(
                said, above.node
            )
            if not is_its_own:
                progress.close()
        holder, heads = self.best_heads(said)
        if self.completes_name(said, heads):
            return None
        if progress.draft and Belonging(progress).takes(said, self.rivals(said, heads)):
            progress.draft.lines.append(said)
            return None
        if progress.draft and self.muster.formations:
            progress.close()  # which may fill the formation
            holder, heads = self.best_heads(said)
        cost = heads[0].cost if heads else NOT_AT_ALL
        is_sentence = cost >= FAIR or (len(said.line.text) > 60 and not said.phrases[0].count)
        if heads and chatter.speaks_of_earlier(said, heads[0]):
            return None
        if said.is_talk and is_sentence:
            chatter.pass_over(said)
            return None
        if cost >= SURE and self.read_transports(said, cost):
            return None
        if cost >= SURE:
            holder, heads = self.elsewhere(said, cost) or (holder, heads)
        if not heads or (
            cost >= FAIR and not progress.has_units and chatter.looks_like_title(said)
        ):
            chatter.not_understood(said)
            return None
        return self.begin_unit(said, holder, heads)

    def completes_name(self, said: Said, heads: list[Head]) -> bool:
        """ "Terminator Armour" under "Captain", where the data has a Terminator Captain."""
        progress, draft, first = self.progress, self.progress.draft, said.phrases[0]
        if not draft or progress.layout != "typed" or first.count or said.line.apart:
            return False
        is_unit = (
            heads
            and heads[0].cost < FAIR
            and not heads[0].implied
            and len(heads[0].rest) < len(said.phrases)
        )
        if is_unit or draft.said.phrases[0].start or Belonging(progress).nearness(said).cost < SURE:
            return False
        both = with_references(
            replace(draft.said.line, text=f"{draft.said.line.text}, {said.line.text}")
        )
        found = progress.heads(both, draft.holder)
        if not found or found[0].cost >= SURE or found[0].option is draft.heads[0].option:
            return False
        draft.said, draft.heads = (
            replace(both, references=[*draft.said.references, *both.references]),
            found,
        )
        draft.lines.append(Said(said.line, []))
        return True

    def rivals(self, said: Said, heads: list[Head]) -> list[Head]:
        """Below an ally without a heading, a line may begin another unit of its codex."""
        draft = self.progress.draft
        if (
            draft
            and isinstance(draft.holder, Force)
            and draft.holder.codex is not self.progress.codex
        ):
            heads = [*heads, *self.progress.heads(said, draft.holder)]
        return sorted(heads, key=lambda each: each.cost)

    def refuse_either(self, said: Said) -> None:
        found = EITHER.search(said.line.written)
        either = [each.strip() for each in found.groups() if each] if found else []
        typed, message = found[0].strip() if found else "", "The line does not settle which it is."
        self.progress.close()
        self.progress.findings.add(findings.unplaced(said.line, message, typed, either))

    def best_heads(self, said: Said) -> Located:
        progress, (first, *rest) = self.progress, said.phrases
        force = progress.detachments.current()
        heads, members = progress.heads(said), self.members(said)
        if members and (not heads or members[1][0].cost < heads[0].cost + SURE):
            return members
        for size in () if heads else (2, 1):  # "HQ Captain"
            if first.words[size:] and role_in(progress.codex, first.words[:size]) is not None:
                unit = replace(first, words=first.words[size:])
                if (last := first.words[size - 1]).isdecimal() and f"-{last}" in first.name:
                    unit.take_count(int(last[:3]), "number")  # "HQ-2 Librarians"
                return force, progress.heads(said.rest([unit, *rest]))
        return force, heads

    def members(self, said: Said) -> Located | None:
        """Of the innermost formation that the line could stand in."""
        for depth, node in reversed(self.muster.formations):
            heads = self.progress.heads(said, node)
            if heads and (depth < said.line.depth or has_room(node, heads[0].way)):
                return node, heads
        return None

    def begin_unit(self, said: Said, holder: Holder, heads: list[Head]) -> Said | None:
        progress = self.progress
        progress.close()
        if is_unit := not heads[0].option.traits.army_wide:
            self.chatter.leave_preamble()
            progress.has_units = True
        if isinstance(holder, Force) and is_unit:
            self.muster.leave_formations(None)
        if isinstance(holder, Force) and progress.layout != "ours":
            holder = progress.detachments.place_for(holder, heads[0].way[0])
        draft = progress.draft = Draft(said, progress.widened(said, holder, heads), holder)
        if progress.layout != "typed" or not (following := self.next_unit_on(said, heads[0])):
            return None
        second = following[0]
        draft.heads = [
            replace(it, rest=tuple(p for p in it.rest if p.start < second.start))
            for it in draft.heads
        ]
        is_joined = second.joint in ("with", "including") and heads[0].option.traits.unit
        if is_joined:
            draft.said = replace(said, references=[*said.references, Tie("joins", second.name)])
        progress.close()
        if is_joined and second.name.casefold().startswith("the ") and not following[1:]:
            return None  # which has a line of its own
        return replace(said.rest(following), references=[])

    def next_unit_on(self, said: Said, head: Head) -> list[Phrase]:
        """From where a second unit begins on the line: "10 Boyz, 10 Boyz"."""
        unit = Belonging(self.progress)
        for place, phrase in enumerate(head.rest[:MOST_UNITS_A_LINE]):
            is_aside = (
                phrase.negated or phrase.joint == "in" or (phrase.level and not unit.is_formation)
            )
            if is_aside or not phrase.words:
                continue
            alone = said.rest([phrase])
            is_sure = unit.is_formation or is_again(phrase, head.phrase)
            if (cost := unit.nearness(alone).cost) < SURE and not is_sure:
                continue
            if unit.is_formation:
                heads = self.progress.heads(alone, unit.node)
            else:
                _, heads = self.best_heads(alone)
            units = (each for each in heads if each.option.traits.unit)
            if cost < NOT_AT_ALL and not (phrase.count or is_sure):  # wargear, before its bearers
                units = (each for each in units if not each.implied)
            if len(phrase.name) <= 3 and phrase.joint == "and":  # the "SS" of "TH/SS"
                units = (each for each in units if each.cost < SURE / 2)
            is_apart = is_sure or phrase.count or (cost >= NOT_AT_ALL and phrase.joint == ";")
            costs = [
                it.cost for it in units if it.cost < SURE or it.option.traits.unique or is_apart
            ]
            if costs and (is_sure or costs[0] < min(cost - SURE, FAIR - MINOR)):
                return list(head.rest[place:])
        return []

    def read_transports(self, said: Said, rival: float) -> bool:
        """Those that are listed apart from the units that buy them. "2x Rhino" are two units'."""
        first, *rest = said.phrases
        count = first.count or 1
        one = replace(first, count=None, price=None, figure=None) if count > 1 else first
        if self.progress.layout == "ours" or count > MOST_TRANSPORTS:
            return False
        self.progress.close()
        for taken in range(count):
            if not (found := self.muster.buyer_for(said.rest([one, *rest]), rival)):
                if taken:
                    message = f'No unit is left that could buy another "{first.name}".'
                    self.progress.findings.add(findings.unplaced(said.line, message))
                return bool(taken)
            self.progress.draft = Draft(said, found[1], found[0])
            if count > 1:
                self.progress.close()
        return True

    def elsewhere(self, said: Said, rival: float) -> Located | None:
        """An ally without a heading: from a book that the text has named, or else from any."""
        progress, books, phrase = self.progress, self.books, said.phrases[0]
        if not phrase.words or progress.layout == "ours":
            return None
        for codex in map(books.codex, progress.named):
            if codex is not progress.codex:
                heads = progress.heads(said, force := progress.detachments.of(codex))
                if heads and heads[0].cost < min(rival - MINOR, LOOSEST):
                    return force, heads
        if rival < FAIR or (not progress.has_units and self.chatter.looks_like_title(said)):
            return None
        if not (book := self.stranger_with(said)):
            return None
        if rival <= LOOSEST and books.codex(book).army_name == progress.codex.army_name:
            return None
        force = progress.detachments.of(books.codex(book))
        if not (heads := progress.heads(said, force)):
            return None
        progress.named.append(book)
        self.muster.cost += STRANGER
        progress.findings.add(findings.guessed(said.line, phrase.name, f"an ally from {book.name}"))
        return force, heads

    def stranger_with(self, said: Said) -> Listing | None:
        progress, books, phrase = self.progress, self.books, said.phrases[0]
        found = books.having(phrase.words, books.game(progress.first))
        found = [each for each in found if each not in progress.named]
        found = [each for each in found if each.system == progress.first.system] or found
        if 1 < len(found) <= 3:  # what is no army's own, such as a fortification, has a book too
            found = [each for each in found if not books.codex(each).army.faction] or found
        if len(found) < 2:
            return found[0] if found else None
        choices = [PossibleAnswer(book_key(each), each.name) for each in found[:12]]
        question = f'{progress.codex.name} has no "{phrase.name}". Which ally is it from?'
        return found[progress.findings.ask(said.line, question, choices)]


def is_again(phrase: Phrase, first: Phrase) -> bool:
    """The same unit once more, as against a count of its models."""
    is_listed = phrase.joint in (",", ";", "+", "and") and stems(phrase.words) == stems(first.words)
    return is_listed and (
        phrase.count > 2 and bool(first.count) if phrase.count else not first.count
    )
