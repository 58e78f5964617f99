"""Titles and sentences: what is no part of the army, told apart from a unit that was missed."""

import re
from functools import cached_property

from rules.formats.paste import findings
from rules.formats.paste.detachments import kind_in
from rules.formats.paste.heads import Head, units_of
from rules.formats.paste.matching import FAIR, SURE
from rules.formats.paste.offers import vocabulary
from rules.formats.paste.outline import Said
from rules.formats.paste.phrases import COUNT, amount_of
from rules.formats.paste.progress import Rebuilding
from rules.formats.paste.words import MORE, stems, stems_of, words_of

ABOUT_A_LIST = ("list", "army", "roster", "edition", "tournament")
# A sentence with one of these may name a unit that is no part of the army.
MUSING = frozenset(
    words_of(
        "think thinking thought considering consider should could would might maybe perhaps if "
        "drop dropping dropped swap swapping instead against vs versus beat beating face facing "
        "opponent opponents friend his her their no not dont cant never later next worth want wish "
        "buy buying deal kill counter struggle lost"
    )
)
HAS = r"\b(?:has|have|gets?|takes?|carry|carries)\b"
ABOUT_A_UNIT = re.compile(rf"(?:the|all|both|each|every|my)\b[^,:(]{{0,60}}{HAS}", re.I)
SMALLEST_GAME = 500  # points
LONGEST_TITLE = 120  # characters
SHORTEST_SENTENCE = 8  # words, of one that begins with a name from the codex


class Chatter:
    def __init__(self, progress: Rebuilding) -> None:
        self.progress = progress
        self.above: list[Said] = []  # lines over the first unit that are not understood
        self.talk: list[Said] = []
        self.passed: list[Said] = []  # every line that has added nothing to the army

    @cached_property
    def titles(self) -> list[Said]:
        """The lines that stand above the first to name the army, and say nothing of a unit."""
        progress, lines = self.progress, self.progress.outline.lines[:6]
        marked = [each for each in lines[:2] if each.line.written.startswith("+++")]
        for place, said in enumerate(lines if progress.layout != "ours" else ()):
            is_titled = progress.layout == "app" and not place and said.line.text[-1] in ")]"
            if said in marked or is_titled or not progress.books.names_army(said):
                continue
            above = [each for each in lines[:place] if each.phrases]
            if progress.layout != "typed" or not any(map(self.says_something, above)):
                return above
            break
        return marked

    def says_something(self, said: Said) -> bool:
        heads = self.progress.heads(said)
        is_unit = bool(heads) and heads[0].cost < SURE
        is_counted = bool(said.phrases[0].count) and not said.is_talk
        return is_unit or is_counted or kind_in(self.progress.codex, said.words) is not None

    def take_title(self, said: Said) -> None:
        self.passed.append(said)
        is_sentence = said.is_talk and said.line.text[-1] in ".?!:"
        if not self.progress.title and not is_sentence and len(said.line.text) <= LONGEST_TITLE:
            self.progress.title = said

    def looks_like_title(self, said: Said) -> bool:
        progress = self.progress
        if any((amount_of(each) or 0) >= SMALLEST_GAME for each in said.phrases):
            return True
        if not set(words_of(said.line.text)).isdisjoint(ABOUT_A_LIST):
            return True
        names_army = not said.phrases[0].count and bool(progress.books.mentions(said)[0])
        is_marked = said.line.heading or progress.layout != "typed"
        return said is progress.outline.lines[0] and (is_marked or names_army)

    def pass_over(self, said: Said) -> None:
        self.passed.append(said)
        (self.talk if self.progress.has_units or self.progress.is_named else self.above).append(
            said
        )

    def speaks_of_earlier(self, said: Said, head: Head) -> bool:
        """ "The Captain has a power fist" is no second Captain."""
        if not ABOUT_A_UNIT.match(said.line.text) or self.progress.layout != "typed":
            return False
        is_held = any(it.option is head.option for it in self.progress.roster.nodes.values())
        draft = self.progress.draft
        is_held |= bool(draft and draft.heads[0].option is head.option)
        if not is_held and not re.match("all|both|each|every", said.line.text, re.I):
            return False
        message = "This seems to be about a unit of another line. Say it on that line."
        self.progress.findings.add(findings.unplaced(said.line, message))
        return True

    def not_understood(self, said: Said) -> None:
        draft = self.progress.draft
        if not self.progress.has_units:
            self.above.append(said)
        elif draft and said.line.depth > draft.said.line.depth:
            draft.lines.append(said)
        else:
            self.refuse(said)

    def refuse(self, said: Said) -> None:
        codex, name = self.progress.codex, said.phrases[0].name or said.line.text
        near = codex.root.derive(units_of).nearest(name)
        message = f'{codex.name} has no unit "{name}".'
        self.progress.findings.add(findings.unplaced(said.line, message, name, near))

    def leave_preamble(self, at_heading: bool = False) -> None:
        """What stands above a heading is a title. Below it, it may be a unit that was missed."""
        for said in self.above:
            is_plain = not said.phrases[0].count and not self.progress.is_named
            if self.looks_like_title(said) or (at_heading and is_plain):
                self.take_title(said)
            elif not said.is_talk:
                self.refuse(said)
        self.above = []

    def check_talk(self) -> None:
        """A sentence among the units is passed over, unless it may be telling of one."""
        for said in dict.fromkeys(self.passed) if self.progress.layout == "typed" else self.talk:
            if typed := (said in self.talk and self.unit_told_of(said)) or self.unit_within(said):
                message = f'This reads as a remark, but "{typed}" may be a part of the army.'
                self.progress.findings.add(findings.unplaced(said.line, message))

    def unit_within(self, said: Said) -> str:
        """One that is counted anywhere in a sentence, as in "I also have a Predator"."""
        words = re.findall(r"[^\W_]+", re.sub("['’]", "", said.line.text[:400]))
        lower = [each.casefold() for each in words]
        if not MUSING.isdisjoint(lower) and self.progress.has_units:
            # As the heading of units that are left out: "Not used:"
            lines = self.progress.outline.lines
            is_heading = said.line.text.endswith(":") and said not in (*lines[:3], lines[-1])
            return said.line.text if is_heading else ""
        units = self.progress.codex.root.derive(units_of)
        held = {node.option.name for node in self.progress.roster.nodes.values()}
        for place, word in enumerate(lower):
            if not re.fullmatch(rf"an?|another|second|{COUNT}x?", word) or word[2:3].isdecimal():
                continue
            is_more = not MORE.isdisjoint(lower[max(0, place - 1) : place + 2])
            if said in self.talk and re.search(HAS, " ".join(lower[:place][-1:])):
                name = stems_of(" ".join(words[place + 1 : place + 2]))
                is_known = name and name[0] in self.progress.codex.root.derive(vocabulary)
                if is_known and not any(name[0] in stems_of(each) for each in held):
                    return " ".join(words[place : place + 2])
            for size in (3, 2, 1):
                typed = " ".join(words[place + 1 : place + 1 + size])
                if len(words_of(typed)) < size:
                    continue
                found = units.find(tuple(it for it in words_of(typed) if it not in MORE))
                found = [it for it in found if it.cost < FAIR and it.found[0][-1].traits.unit]
                is_held = any(each.found[0][-1].name in held for each in found)
                is_army = self.progress.books.called(words_of(typed), typed)
                if found and found[0].cost < SURE and not is_army and (is_more or not is_held):
                    return f"{words[place]} {typed}"
                if found or is_army:
                    break
        return ""

    def unit_told_of(self, said: Said) -> str:
        root, first = self.progress.codex.root, said.phrases[0]
        is_short = len(said.words) < SHORTEST_SENTENCE and not said.line.text.endswith("?")
        leading = ("".join(stems(first.words[:size])) for size in (1, 2))
        if (
            is_short
            and not said.begins_with_talk
            and any(it in root.derive(vocabulary) for it in leading)
        ):
            return first.raw
        held = {node.option.name for node in self.progress.roster.nodes.values()}
        for phrase in (each for each in said.phrases[:20] if each.count or each is first):
            for size in (3, 2, 1):
                for match in root.derive(units_of).find(phrase.words[:size])[:1]:
                    if match.cost < SURE and match.found[0][-1].name not in held:
                        return phrase.raw
        return ""
