"""Whose each phrase may be: the unit's, a model's, or that of an option named before it."""

from dataclasses import dataclass

from rules.engine.limits import bounds
from rules.formats.paste.lines import Line
from rules.formats.paste.matching import Match
from rules.formats.paste.offers import (
    Path,
    chain,
)
from rules.formats.paste.outline import TextStyle
from rules.formats.paste.phrases import Phrase
from rules.formats.paste.wants import Want

TIES = ("with", ":", "(", "in")
PAST_TIED, PAST_OPEN, INTO_BARE, INTO_EARLIER = 1.2, 0.1, 0.15, 0.6  # the cost of whose it is


@dataclass(frozen=True)
class Attachment:
    want: Want
    cost: float
    left: Want | None  # the innermost that the phrase is tied to, if this is further out


class Owners:
    def __init__(self, root: Want, layout: TextStyle) -> None:
        self.root, self.layout = root, layout
        self.line = root.line  # that is being read
        self.open: list[Want] = []  # from the outermost to the last that was named
        self.previous: Want | None = None  # of this line

    def step_back(self, line: Line) -> None:
        """An indented line is about what it stands under, and another may be about the last."""
        kept = [it for it in self.open if it.leads_line and it.line.depth < line.depth]
        is_flat = self.layout in ("typed", "export") and not (kept and self.layout == "export")
        is_flat &= self.layout == "typed" or line.depth == self.root.line.depth
        others = (it for it in self.open if it not in kept and it.name)
        self.open = kept + [it for it in others if is_flat and self.may_go_on(it, line)]

    def may_go_on(self, want: Want, line: Line) -> bool:
        if self.layout == "export":
            return True
        return want.line.depth <= line.depth and not (want.is_many and want.phrase.count)

    def scopes(self, phrase: Phrase) -> list[Attachment]:
        previous = self.previous
        if previous and phrase.joint in (*TIES, "-") and phrase.level >= previous.phrase.level:
            previous.opened |= phrase.joint != "-" or previous.leads_line
        self.open = [it for it in self.open if not self.is_over(it, phrase)]
        found, cost, left = [], 0.0, None
        for want in reversed(self.open):
            if self.is_tied(want, phrase):
                found += [Attachment(want, cost, left)] if want.name else []
                cost, left = cost + PAST_TIED * bool(want.name), left or want
            elif want.opened and want.line is self.line:
                found += [Attachment(want, cost, left)] if want.name else []
                cost += PAST_OPEN
            elif want.name and self.may_own(want):
                found.append(Attachment(want, cost + INTO_BARE * (self.layout == "typed"), left))
                cost += PAST_OPEN * (self.layout != "typed")
        found.append(Attachment(self.root, cost, left))
        earlier = (it for it in self.root.parts if it.name and it.option.traits.unit)
        return found + [
            Attachment(it, cost + INTO_EARLIER, left) for it in earlier if it not in self.open
        ]

    def may_own(self, want: Want) -> bool:
        """Whether what follows it may be its own, though nothing says so."""
        if self.layout == "typed":
            return not (want.is_many and want.phrase.count)
        return self.layout == "export" and want.line is not self.line

    def is_over(self, want: Want, phrase: Phrase) -> bool:
        if want.line is not self.line:
            return False
        closed = any(it.phrase.level > want.phrase.level for it in want.parts)
        if phrase.level < want.phrase.level or (closed and phrase.level == want.phrase.level):
            return phrase.joint != ":"
        is_next = phrase.joint == ";" or (not phrase.words and not want.name)
        return is_next and phrase.level == want.phrase.level

    def is_tied(self, want: Want, phrase: Phrase) -> bool:
        if want.line is not self.line:
            return want.leads_line and want.line.depth < self.line.depth
        if phrase.level > want.phrase.level and want.opened:
            return True
        if want.leads_line and want.name:
            is_bearer = want.option.traits.unit or (want.is_model and want.opened)
            return (
                want.opened
                if self.layout != "typed"
                else is_bearer or (self.previous is want and phrase.joint in TIES)
            )
        if not want.name and self.layout != "typed":
            return True
        if phrase.joint in ("and", "+") and self.previous is not want:
            return want.opened
        return self.previous is want and phrase.joint in TIES

    def stays(self, want: Want, scope: Attachment) -> bool:
        """Whether later phrases may still be about it, though this one was not."""
        return (scope.left is not None and (want.is_model or not want.name) and want.opened) or (
            want.leads_line and want.line.depth < self.line.depth
        )

    def bearers_of(self, want: Want, scope: Attachment, match: Match[Path]) -> Want | None:
        if want.option.traits.unit:
            return None
        group = next((it for it in reversed(self.open) if not it.name), None)
        if group and (self.is_tied(group, want.phrase) or self.goes_on(group, want, match)):
            return group
        left = scope.left
        return left if left and left.is_many and scope.want is left.within else None

    def goes_on(self, group: Want, want: Want, match: Match[Path]) -> bool:
        """After "3 with rifles", a comma may bring more of theirs."""
        steps = (chain(want.within.asker, path[:1])[0] for path in match.found if len(path) > 1)  # type: ignore[union-attr]
        is_theirs = any(it.option.traits.models and bounds(it)[1] > 1 for it in steps)
        return is_theirs and group.line is self.line and not want.phrase.count
