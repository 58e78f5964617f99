"""Finding the option that `2 x A > B` means."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from codex.schema import DataError, Option
from rules.engine.categories import candidate
from rules.engine.limits import bounds, room_within_groups
from rules.engine.quotes import quote
from rules.engine.tree import Holder, Node
from rules.engine.visibility import is_offered, name_of
from rules.formats.listfile.names import quoted_names, steps, unknown
from rules.lists.document import MAX_DEPTH, MAX_NUMBER, MAX_STEPPED
from rules.words import comparable, tidy

COUNTED = re.compile(r"\s*([-+]?\d[\d.,e]*|nan)\s*[x×]\s*(.+)", re.IGNORECASE | re.DOTALL)


class Step(NamedTuple):
    node: Node  # the option, as it is taken or would be
    number: int | None


Path = tuple[Step, ...]


def by_name(option: Option) -> dict[str, list[Option]]:
    """Its entries and groups. Those whose names modifiers can change are under "" as well."""
    found: dict[str, list[Option]] = {}
    for each in option.through_groups():
        found.setdefault(comparable(each.name), []).append(each)
        if "name" in each.modifiers:
            found.setdefault("", []).append(each)
    return found


def called(name: str, holder: Holder, among: Option) -> list[Option]:
    index, name = among.derive(by_name), comparable(name)
    renamed = (o for o in index.get("", ()) if comparable(name_of(candidate(holder, o))) == name)
    return (index.get(name) or list(renamed)) if name else []


def count_and_name(step: str, place: str) -> tuple[int | None, str]:
    if not (match := COUNTED.fullmatch(step)):
        return None, step.strip()
    if not match[1].isdecimal() or int(match[1]) > MAX_STEPPED:
        limits = f"a whole number from 0 to {MAX_NUMBER:,}"
        raise DataError(f'{place}: the number in "{step.strip()}" must be {limits}.')
    return int(match[1]), match[2].strip()


def paths(text: str, holder: Holder, among: Option, place: str) -> Iterator[Path]:
    for first, rest in steps(text):
        number, found = None, called(first, holder, among)
        if not found:
            number, name = count_and_name(first, place)
            found = called(name, holder, among)
        for option in found:
            if option.is_group:
                if rest and number is None:
                    yield from paths(rest, holder, option, place)
                continue
            step = Step(candidate(holder, holder.option.choices[option.id]), number)
            if not rest:
                yield (step,)
            else:
                yield from ((step, *more) for more in paths(rest, step.node, option, place))


def matches(text: str, holder: Holder, place: str, role: str = "") -> list[Path]:
    """At least one."""
    if text.count(">") > MAX_DEPTH:
        raise DataError(f"{place}: a path has at most {MAX_DEPTH} steps.")
    every = paths(text, holder, holder.option, place)
    found = list({tuple(step.node.option for step in path): path for path in every}.values())
    if not found:
        raise no_match(text, holder, place)
    if role:
        roles = [role_name(path[0].node) for path in found]
        found = [
            path
            for path, its in zip(found, roles, strict=True)
            if comparable(its) == comparable(role)
        ]
        if not found:
            raise DataError(f'{place}: "{text}" is {quoted_names(roles)}, not "{role}".')
    return found


def role_name(node: Node) -> str:
    return node.role_name or "no role"


def best(found: list[Path], text: str, place: str) -> Path:
    def prefer(test: Callable[[Path], bool]) -> list[Path]:
        return [path for path in found if test(path)] or found

    if len(found) > 1:
        found = prefer(lambda path: all(is_offered(step.node) for step in path))
        found = prefer(lambda path: all(bounds(step.node)[1] > 0 for step in path))
        found = prefer(lambda path: all(step.node.id for step in path[:-1]))
        found = prefer(lambda path: is_the_books_own(path[0].node.option))
        if len({price_of(path) for path in found}) > 1:
            raise DataError(f'{place}: "{text}" may mean {quoted_names(map(spelt_out, found))}.')
        found = prefer(has_room)
    return found[0]


def is_the_books_own(option: Option) -> bool:
    """New Recruit's books also offer their allies' units, some under the same names."""
    codex, written = option.codex, option.link or option.entry
    return codex.new_recruit and any(written is each for each in codex.book.entries)


def price_of(path: Path) -> float:
    return tidy(quote(path[-1].node))


def has_room(path: Path) -> bool:
    node, number = path[-1]
    if number is None:
        return room_within_groups(node) >= 1
    return room_within_groups(node) + node.parent.number_of(node.option) >= number


def shared_out(found: list[Path], chosen: Path, number: int) -> list[Path]:
    """Several of what has no room in one place, such as a gun that each arm offers once, over
    the places that offer it at that price. Nothing, unless they have room for all."""
    shares = []
    for path in found:
        node = path[-1].node
        if node.id or not is_offered(node) or price_of(path) != price_of(chosen):
            continue
        if (share := int(min(number, room_within_groups(node)))) > 0:
            shares.append((*path[:-1], Step(node, share)))
            number -= share
    return [] if number else shares


def spelt_out(path: Path) -> str:
    names = [each.name for step in path for each in (*step.node.option.groups, step.node.option)]
    role = f", role: {role_name(path[0].node)}" if path[0].node.option.top_level else ""
    return f"{' > '.join(names)}{role} ({price_of(path)} points)"


def no_match(text: str, holder: Holder, place: str) -> DataError:
    """Follow the path as far as it goes, and name the step that fails."""
    among, name = holder.option, text
    for step in text.split(">"):
        name = step.strip() if called(step, holder, among) else count_and_name(step, place)[1]
        if not (found := called(name, holder, among)):
            break
        among = found[0]
        holder = holder if among.is_group else candidate(holder, among)
    else:
        if among.is_group and among.choices:
            members = quoted_names(option.name for option in among.choices.values())
            return DataError(f'{place}: "{name}" is a group. Name one of its options: {members}.')
    if among.parent is None:
        known = [option.name for option in among.choices.values()]
        return unknown(place, f"{holder.force.codex.name} has no unit", name, known)
    own = list(among.choices.values())
    deeper = [f"{option.name} > {each.name}" for option in own for each in option.choices.values()]
    exactly = [path for path in deeper if comparable(path).endswith(f"> {comparable(name)}")]
    return unknown(place, f"{among.name} has no option", name, exactly or [o.name for o in own])
