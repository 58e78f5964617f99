"""What some words may name in a unit: an option, what it has anyway, or a mere label."""

import re
from collections.abc import Sequence

from codex.schema import Option
from rules.engine.limits import bounds, fixed_bounds
from rules.formats.paste.matching import EXACT, LEFT_OUT, SURE, Match, contenders
from rules.formats.paste.offers import (
    Offers,
    Path,
    chain,
    dialect_of,
    headings,
    rule_names,
    standard_issue,
)
from rules.formats.paste.outline import TextStyle
from rules.formats.paste.owners import Attachment
from rules.formats.paste.phrases import Phrase
from rules.formats.paste.wants import Want
from rules.formats.paste.words import Words, is_plural, stems, words_of

LOOSEST = 2.9
LABEL = re.compile(r"enhancements?|upgrades?|wargear|options|selections|loadout|weapons?", re.I)
ROLLED = re.compile(r"(?:warlord )?traits?|(?:psychic )?(?:powers?|disciplines?)|spells?", re.I)


class Naming:
    def __init__(self, root: Want, offers: Offers, layout: TextStyle) -> None:
        self.root, self.offers, self.layout = root, offers, layout
        self.dialect = dialect_of(root.option)
        self.is_implied = False  # while the options in the unit's name are read

    def contenders(
        self, words: Words, scopes: list[Attachment], misnamed: bool = False
    ) -> list[tuple[Attachment, Match[Path]]]:
        found: list[Match[tuple[Attachment, Match[Path]]]] = []
        seen: set[Option] = set()
        idle = self.dialect.is_idle(words)
        for scope in scopes:
            matches = self.offers.find(scope.want.asker, words, misnamed)
            if scope.want is self.root and self.layout == "typed":
                matches = [self.for_many(each, words) for each in matches]
            for match in contenders(matches):
                ends = {path[-1] for path in match.found}
                if match.cost <= (0.5 if idle else LOOSEST) and not ends <= seen:
                    found.append(Match(match.cost + scope.cost, match.name, [(scope, match)]))
                seen |= ends
        ranked = sorted(found, key=lambda each: each.cost)
        best = ranked[0].found[0][1] if ranked else None
        near = (it for it in ranked if best and it.cost < ranked[0].cost + SURE)
        # The very name leaves no doubt of what it is, only of whose.
        return [
            it.found[0] for it in near if best and (best.cost >= EXACT or it.found[0][1].cost < 0.5)
        ]

    def for_many(self, match: Match[Path], words: Words) -> Match[Path]:
        """What is said of many models is not the option that only their leader has."""
        is_many = self.is_implied or (is_plural(words) and not is_plural(words_of(match.name)))
        if not is_many or self.root.option.traits.models:
            return match
        firsts = (chain(self.root.asker, path[:1])[0] for path in match.found if len(path) > 1)
        leaders = [it for it in firsts if it.option.traits.models and bounds(it)[1] == 1]
        return match._replace(cost=match.cost + LEFT_OUT * (len(leaders) == len(match.found)))

    def has_all(self, match: Match[Path], span: Sequence[Phrase]) -> bool:
        """It is all of these, and none is a mere aside to the others."""
        is_telling = all(set(stems(each.words)) - self.dialect.minor for each in span)
        return is_telling and match.cost < 0.7

    def is_one_of(
        self, match: Match[Path], span: Sequence[Phrase], scopes: list[Attachment]
    ) -> bool:
        """It is just what one of them names, while another names something else."""
        nearest = (it for each in span for _, it in self.contenders(each.words, scopes)[:1])
        names = {each.name for each in nearest if each.cost < 0.5}
        return match.name in names and len(names) > 1

    def is_first_model(self, phrase: Phrase, found: list[tuple[Attachment, Match[Path]]]) -> bool:
        is_model = (
            bool(found) and found[0][0].want is self.root and found[0][1].found[0][-1].traits.models
        )
        is_first = not any(each.is_model for each in self.root.parts)
        return bool(is_model) and is_first and not phrase.count and self.layout == "typed"

    def as_compulsory(
        self, phrase: Phrase, found: list[tuple[Attachment, Match[Path]]]
    ) -> list[tuple[Attachment, Match[Path]]]:
        """A commander's "Punisher" is the "Command Punisher" that he must choose first."""
        for match in self.offers.find(self.root.asker, phrase.words, every=True):
            option = match.found[0][-1]
            group = option.groups[0] if option.groups and option.traits.models else None
            is_pick = group and len(group.choices) > 2 and fixed_bounds(group) == (1, 1)
            if is_pick and match.cost < LEFT_OUT + 0.3:
                return [(found[0][0], match)]
        return found

    def has_anyway(self, scope: Attachment, phrase: Phrase) -> bool:
        """The data prints it on these models, though it is an option of others."""
        return bool(scope.want.option.derive(standard_issue).exactly(phrase.words))

    def is_standard(self, phrase: Phrase, scopes: list[Attachment], rival: float) -> bool:
        holders = [*(each.want for each in scopes), *self.root.parts[-8:]]
        for option in dict.fromkeys(each.option for each in holders):
            found = option.derive(standard_issue).find(phrase.words)
            if found and found[0].cost < min(rival, LEFT_OUT + 0.5):
                return True
        return self.dialect.is_idle(phrase.words) or self.is_rule(phrase.words)

    def is_rule(self, words: Words) -> bool:
        """An export may list a unit's rules among its wargear."""
        root = self.root.option.codex.root
        return self.layout == "export" and "".join(stems(words)) in root.derive(rule_names)

    def is_label(self, phrase: Phrase, scopes: list[Attachment]) -> bool:
        if LABEL.fullmatch(phrase.name) or ROLLED.fullmatch(phrase.name):
            return True
        if any(match.cost < SURE for _, match in self.contenders(phrase.words, scopes)[:1]):
            return False
        named = any(stems(phrase.words) in each.want.option.derive(headings) for each in scopes)
        return named or self.dialect.is_idle(phrase.words)

    def is_direct(self, match: Match[Path]) -> bool:
        return any(len(path) == 1 or path[-1].traits.unit for path in match.found)
