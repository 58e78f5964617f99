"""Which unit a line may begin with."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from rapidfuzz import fuzz

from codex.schema import Codex, Entry, Option
from rules.engine.categories import candidate
from rules.engine.limits import room_within_groups
from rules.engine.tree import Force, Holder, Node
from rules.engine.visibility import has_slot, is_hidden
from rules.formats.paste.matching import EXACT, FAIR, LEFT_OUT, SURE, Match, NameIndex, contenders
from rules.formats.paste.offers import Offers, Path, dialect_of, hindrance, index_for
from rules.formats.paste.phrases import NUMBERS, Phrase, joined, retold
from rules.formats.paste.weighing import LAST_RESORT, LESS_USUAL
from rules.formats.paste.words import Words, is_collective, is_plural, stems, stems_of, words_of

LOOSEST = 2.7
SPLIT, INSIDE, OUT_OF_PLACE, EXTRA = 0.3, 0.5, 0.3, 1.1
MOST_WORDS = 9


@dataclass(frozen=True)
class Head:
    cost: float
    way: Path  # from a detachment or a formation to the unit, through whatever holds it
    phrase: Phrase
    rest: tuple[Phrase, ...]  # the line's others
    implied: tuple[Words, ...] = ()  # options that are a part of its name, as in "Sniper Scouts"

    @property
    def option(self) -> Option:
        return self.way[-1]


def holds_units(option: Option) -> bool:
    """As a formation or a platoon does."""
    traits = option.traits
    return not (traits.unit or traits.army_wide or traits.models) and any(
        each.traits.unit or each.derive(holds_units) for each in option.choices.values()
    )


def ways_in(option: Option) -> Iterator[Path]:
    for each in option.choices.values():
        if each.traits.unit or each.derive(holds_units):
            yield (each,)
        if each.derive(holds_units):
            yield from ((each, *way) for way in ways_in(each))


def units_of(option: Option) -> NameIndex[Path]:
    """Of a codex's root, or of a formation."""
    ways = ways_in(option) if option.parent else ((each,) for each in option.choices.values())
    return index_for(option, [(way[-1].name, way) for way in ways])


def names_within(codex: Codex, entry: Entry, depth: int = 0) -> Iterator[str]:
    for child in entry.children:
        target = codex.entry(child.target) if child.kind == "link" else child
        if target and target.kind == "group":
            yield from names_within(codex, target, depth + 1) if depth < 3 else ()
        elif target:
            yield target.name


def insides(option: Option) -> NameIndex[Path]:
    """What each of its entries holds, by name alone, since to visit all of that would be slow."""
    ways = [way for found in option.derive(units_of).things.values() for way in found]
    named = [(name, way) for way in ways for name in {*names_within(option.codex, way[-1].entry)}]
    return index_for(option, sorted(named, key=lambda each: each[0]))


def asker(holder: Holder, way: Path) -> Node:
    node = Node(holder, way[0])
    for option in way[1:]:
        node = Node(node, option)
    return node


class Heads:
    def __init__(
        self, holder: Holder, offers: Offers, role: str, text: str, is_typed: bool
    ) -> None:
        self.is_typed = is_typed
        self.holder, self.offers, self.role, self.text = holder, offers, role, text
        self.index = holder.option.derive(units_of)

    def find(self, phrases: Sequence[Phrase]) -> list[Head]:
        """The nearest first."""
        if not phrases or not phrases[0].words or phrases[0].negated:
            return []
        first, *rest = phrases
        longer = list(self.with_joints(phrases))
        plain = self.named(first, tuple(rest))
        if not longer and (not plain or plain[0].cost >= EXACT):
            plain += self.with_options(first, tuple(rest))
            if not plain or min(each.cost for each in plain) >= SURE:
                plain += self.by_insides(first, tuple(rest), plain)
        plain = self.contending(plain)
        plain = [self.member_for(each) for each in plain]
        if longer:
            plain = [replace(each, cost=each.cost + LESS_USUAL) for each in plain]
        found = sorted(self.contending(longer) + plain, key=lambda each: each.cost)
        return [twin for each in found if each.cost <= LOOSEST for twin in self.twins(each)]

    def wider(self, known: Sequence[Head]) -> list[Head]:
        """Units whose names add to the typed one, for when only they have the wargear: "Terminators
        w/ TH/SS" are a Terminator Assault Squad."""
        first, options = known[0], {each.option for each in known}
        matches = (it for it in self.index.find(first.phrase.words) if it.cost < FAIR)
        found = self.heads(matches, first.phrase, first.rest) if not first.implied else ()
        is_one = bool(first.option.traits.models)
        alike = (it for it in found if bool(it.option.traits.models) == is_one)
        units = (it for it in alike if it.option.traits.unit and not it.option.traits.unique)
        return [replace(it, cost=it.cost + LAST_RESORT) for it in units if it.option not in options]

    def member_for(self, head: Head) -> Head:
        """The data may keep a "Priest" inside "Priests", which is no unit."""
        if head.option.derive(holds_units):
            for way in head.option.derive(units_of).exactly(words_of(head.option.name))[:1]:
                return replace(head, way=head.way + way.found[0])
        return head

    def named(self, phrase: Phrase, rest: tuple[Phrase, ...]) -> list[Head]:
        raw = words_of(phrase.raw)
        if phrase.count and raw != phrase.words and (literal := self.index.exactly(raw)):
            return list(self.heads(literal, replace(phrase, count=None), rest))
        found = list(self.heads(self.index.find(phrase.words), phrase, rest))
        found = [each for each in found if not self.only_holds(each, found)]
        is_named = is_collective(phrase.words[-2:-1]) and not self.index.is_word(
            stems(phrase.words)[-1]
        )
        if not found and phrase.words[1:] and (is_named or phrase.words[-1].isdecimal()):
            label = f"#{phrase.words[-1]}"  # what tells it from another such squad
            return self.named(replace(phrase, words=phrase.words[:-1], label=label), rest)
        if not found:  # a name that is only half remembered
            near = self.index.find(phrase.words, misnamed=True)
            near = [
                it for it in near if fuzz.partial_ratio(phrase.name.lower(), it.name.lower()) > 75
            ]
            found = list(self.heads(near, phrase, rest))
        return found

    def only_holds(self, head: Head, rivals: list[Head]) -> bool:
        """ "Centurions" are a unit, before they are the "Auxiliary: Centurions" that holds it."""
        if head.cost < EXACT or not head.option.derive(holds_units):
            return False
        held = head.option.derive(units_of)
        units = (it for it in rivals if it.option.traits.unit and it.cost < FAIR)
        return any(held.named(each.option.name) for each in units)

    def heads(
        self, matches: Iterable[Match[Path]], phrase: Phrase, rest: tuple[Phrase, ...]
    ) -> Iterator[Head]:
        for match in list(matches)[:12]:
            way = min(match.found, key=self.misfit)
            game = way[0].codex.game
            is_extra = match.cost >= EXACT and game.is_extra(way[-1])
            yield Head(match.cost + EXTRA * is_extra, way, phrase, rest)

    def misfit(self, way: Path) -> tuple[object, ...]:
        node = candidate(self.holder, way[0])
        if not isinstance(self.holder, Force):
            return is_hidden(node), not has_room(self.holder, way), len(way)
        kinds = self.holder.codex.forces
        places = (
            n for n, it in enumerate(kinds) if any(c.target == node.role for c in it.categories)
        )
        in_role = node.role_name.casefold() in self.role.casefold().split(", ")
        return not in_role, not has_slot(node), is_hidden(node), next(places, len(kinds))

    def twins(self, head: Head) -> Iterator[Head]:
        """A book may have two entries of one name, which only their options tell apart."""
        yield head
        if isinstance(self.holder, Force) and len(head.way) == 1:
            for way in self.index.named(head.option.name):
                if way != head.way and has_slot(candidate(self.holder, way[0])):
                    yield replace(head, way=way, cost=head.cost + 2 * LESS_USUAL)

    def with_joints(self, phrases: Sequence[Phrase]) -> Iterator[Head]:
        """Names such as "Warboss w/ Mega Armour", whose parts need not stand side by side."""
        first = phrases[0]
        for last in range(min(len(phrases), 5), 1, -1):
            whole = joined(phrases[:last], self.text)
            if phrases[last - 1].words and (found := self.whole(first, phrases[1:last])):
                yield from self.heads(found, whole, tuple(phrases[last:]))
                return
        for other in phrases[2:8] if self.is_typed else ():
            if other.words and not other.count and not other.negated:
                rest = tuple(each for each in phrases[1:] if each is not other)
                yield from self.heads(self.whole(first, [other]), first, rest)

    def whole(self, first: Phrase, others: Sequence[Phrase]) -> list[Match[Path]]:
        words = sum((each.words for each in others), first.words)
        if found := self.index.exactly(
            words_of(first.name + " ".join(f" {it.raw}" for it in others))
        ):
            return found
        minor = self.index.minor
        if any(it.count or it.negated or set(stems(it.words)) <= minor for it in others):
            return []
        return [each for each in self.index.find(words) if each.cost < 0.7]

    def with_options(self, phrase: Phrase, rest: tuple[Phrase, ...]) -> Iterator[Head]:
        """ "Biker Captain", "Leman Russ Demolisher", or a name that runs on into its wargear."""
        dialect = dialect_of(self.holder.option)
        typed = stems(phrase.words)
        meant = [it for equals in dialect.meanings.get("".join(typed), ()) for it in equals]
        for words in (*meant, phrase.words):
            spans = [
                (a, b) for a in range(min(len(words), 4)) for b in range(a + 1, len(words) + 1)
            ]
            for start, end in spans if len(words) <= 2 * MOST_WORDS else ():
                if end - start in (len(words), *range(6, 20)) or words[end - 1] in NUMBERS:
                    continue
                for head in self.contending(
                    self.heads(self.index.find(words[start:end]), phrase, ())
                ):
                    if split := self.split(head, words[:start], words[end:], rest):
                        is_nickname = words is not phrase.words and split.cost < SURE + SPLIT
                        cost = EXACT / 2 + split.cost / 100 if is_nickname else split.cost
                        if is_nickname:  # which says the same of every model
                            more = tuple(
                                words_of(each.name)
                                for each in split.rest[: len(split.rest) - len(rest)]
                            )
                            split = replace(split, implied=split.implied + more, rest=rest)
                        yield replace(split, cost=cost)

    def split(
        self, head: Head, before: Words, after: Words, rest: tuple[Phrase, ...]
    ) -> Head | None:
        if head.cost > FAIR or head.option.derive(holds_units):
            return None
        node = asker(self.holder, head.way)
        dialect, parts = dialect_of(head.option), []
        for words in filter(None, (before, after)):
            found = [(0.0, words)] if dialect.level_in(words) else self.offers.apart(node, words)
            if not found:
                return None
            parts += found
        cost = head.cost + SPLIT + sum(cost / 2 + 0.1 for cost, _ in parts)
        # What stands before the name is of every model: "Sniper Scouts".
        cut = next(
            n for n in range(len(parts) + 1) if sum(len(w) for _, w in parts[:n]) >= len(before)
        )
        is_model = (self.offers.find(node, words) for _, words in parts[cut:])
        kinds = [bool(found and found[0].found[0][-1].traits.models) for found in is_model]
        implied = [words for _, words in parts[:cut]]
        implied += (words for (_, words), kind in zip(parts[cut:], kinds, strict=True) if kind)
        others = (
            retold(head.phrase, w, ",")
            for (_, w), k in zip(parts[cut:], kinds, strict=True)
            if not k
        )
        return replace(head, cost=cost, implied=tuple(implied), rest=(*others, *rest))

    def by_insides(self, phrase: Phrase, rest: tuple[Phrase, ...], known: list[Head]) -> list[Head]:
        """A unit called by its models, one that stands inside another, or an army-wide choice."""
        found = []
        index = self.holder.option.derive(insides)
        if rest and rest[0].joint == "and" and index.exactly(phrase.words + rest[0].words):
            phrase, rest = joined((phrase, rest[0]), self.text), rest[1:]
        raw = words_of(phrase.raw)
        for match in (index.exactly(raw) or index.find(phrase.words))[:8]:
            for way in sorted(match.found[:40], key=self.misfit)[:6]:
                outer, cost = way[-1], match.cost + INSIDE
                cost += EXTRA * outer.codex.game.is_extra(outer)
                inner = next(
                    (o for o in outer.choices.values() if stems_of(o.name) == stems_of(match.name)),
                    None,
                )
                if not inner or match.cost > FAIR:
                    continue
                if outer.traits.army_wide:
                    cost += (
                        hindrance(asker(self.holder, way), (inner,)) / 4
                    )  # a later line may open it
                    choice = replace(phrase, joint=":")
                    found.append(Head(cost, way, retold(phrase, ()), (choice, *rest)))
                elif outer.derive(holds_units) and inner.traits.unit:
                    if has_slot(candidate(self.holder, way[0])):
                        found.append(Head(cost, (*way, inner), phrase, rest))
                        break
                elif outer.traits.unit and inner.traits.models and not inner.traits.unit:
                    is_alone = not outer.traits.models
                    found += [Head(cost, way, phrase, rest, (words_of(match.name),))] * is_alone
        named = {each.option.name for each in known}
        return [each for each in found if each.option.name in named] or found

    def contending(self, heads: Iterable[Head]) -> list[Head]:
        heads = list(heads)
        has_unit = any(each.cost < SURE and each.option.traits.unit for each in heads)
        has_name = any(it.option.traits.unique and it.cost < LEFT_OUT + 0.5 for it in heads)
        weighed = []
        for head in heads:
            node = candidate(self.holder, head.way[0])
            is_near = any(it.cost <= head.cost + 0.3 and it.option.traits.unit for it in heads)
            if (has_unit or is_near) and not head.option.traits.unit and not has_slot(node):
                head = replace(head, cost=head.cost + LESS_USUAL)
            same = (it for it in heads if stems_of(it.option.name) == stems_of(head.option.name))
            is_many = bool(head.phrase.count and head.phrase.count > 1) or is_plural(
                head.phrase.words
            )
            fitting = [it for it in same if is_plural(words_of(it.option.name)) == is_many]
            if fitting and all(each.option is not head.option for each in fitting):
                head = replace(head, cost=head.cost + LESS_USUAL)
            is_part = head.cost >= LEFT_OUT and not head.option.traits.unique
            if (
                is_part
                and (has_name or head.option.derive(holds_units))
                and "'s " in head.option.name
            ):
                head = replace(head, cost=head.cost + LESS_USUAL)  # a hero's name, for his company
            name = " ".join((head.option.name, *(word for it in head.implied for word in it)))
            weighed.append(Match(head.cost, name, [head]))
        found = {(it.way, it.implied): it for m in reversed(contenders(weighed)) for it in m.found}
        return sorted(found.values(), key=lambda each: each.cost)


def has_room(holder: Holder, way: Path) -> bool:
    """For one more at the end of this way into a formation."""
    first, *rest = way
    if rest and any(has_room(each, tuple(rest)) for each in holder.copies(first)):
        return True
    return room_within_groups(Node(holder, first)) >= 1
