"""A unit's models and wargear, as briefly as they can be said in full."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from armybuilder.sheet.parts import LoadoutLine, Piece
from codex.schema import Option
from codex.schema.traits import Issued
from rules.army.gathering import stands_alone
from rules.army.shares import most_copies
from rules.engine.counting import cost_of
from rules.engine.quotes import least_number, listed_price
from rules.engine.tree import Node
from rules.engine.visibility import name_of
from rules.words import tidy

Issues = Mapping[Node, Sequence[Issued]]


def caption(node: Node, name: str = "") -> str:
    name, custom = name or name_of(node), node.selection.particulars.custom_name
    return f"{name} “{custom}”" if custom else name


def is_marker(node: Node) -> bool:
    """Never what costs anything, or has the player's words on it."""
    said, traits = node.selection.particulars, node.option.traits
    if not (traits.marker or (traits.army_wide and node.children)):
        return False
    if any(node.costs.values()) or node.aside or said.custom_name or said.notes:
        return False
    return all(map(is_marker, node.children))


def is_slot(node: Node) -> bool:
    """A heading that is named after one of the choices under it, whichever was taken."""
    option = node.option
    if is_model(node) or any(node.costs.values()) or option.info or node.number > 1:
        return False
    return any(each.name == option.name and each.groups for each in option.choices.values())


def is_echo(node: Node) -> bool:
    """A part that every such model has, and that only holds his own profile under his own name."""
    option, holder = node.option, node.option.parent
    if not (option.traits.promotes and holder and node.selection.default):
        return False
    is_bare = not (node.children or node.aside or any(node.costs.values()))
    return is_bare and holder.name.strip().startswith(option.name.strip())


def goes_without_saying(node: Node) -> bool:
    """A marker or an echo that comes back by itself when the list is read."""
    if is_echo(node):
        return True
    return (node.selection.default or node.option.traits.warlord == "marker") and is_marker(node)


def options(node: Node) -> Iterator[Node]:
    """Not the units bought inside it, nor a free heading that holds only such."""
    for child in node.children:
        heading = child.children and not any(child.costs.values()) and not any(options(child))
        is_own = not stands_alone(child) and (child.option.traits.models or not heading)
        if is_own and not goes_without_saying(child):
            yield child


def is_model(node: Node) -> bool:
    """So too a leader who takes a model's place and has wargear of his own."""
    return bool(node.option.traits.models or (node.option.traits.promotes and node.children))


def is_upgrade(model: Option) -> bool:
    """Not the rank and file: it is optional, and dearer than those whom it stands in for."""
    members = (it for group in model.groups if least_number(group) for it in group.choices.values())
    prices = [listed_price(each) for each in members if most_copies(each) > 1]
    is_plain = prices and listed_price(model) <= min(prices)
    return not (least_number(model) or is_plain)


def likeness(node: Node) -> Hashable:
    """Equal for selections whose copies cannot be told apart."""
    held: dict[Hashable, float] = defaultdict(float)
    for child in options(node):
        held[likeness(child)] += child.number / node.number if child.option.pooled else child.number
    lost = tuple(each.name for each in node.aside if each.number)
    return caption(node), tuple(node.costs.items()), frozenset(held.items()), lost


def pieces(holders: Sequence[Node], issued: Issues) -> tuple[Piece, ...]:
    """Of selections that are alike, in the data's order: models, paid upgrades, then the rest."""
    first = holders[0]
    if not any(each.children or each.aside or each in issued for each in holders):  # mere wargear
        return ()
    alike: dict[Hashable, list[Node]] = {}
    for holder in holders:
        positions = holder.option.positions
        for node in sorted(options(holder), key=lambda each: positions[each.option.id]):
            alike.setdefault(likeness(node), []).append(node)
    found = [piece_of(nodes, holders, issued) for nodes in alike.values()]
    found += issued_pieces(holders, issued)
    found.sort(key=lambda piece: 0 if piece.is_model else 1 if paid([piece]) else 2)
    lost = [
        Piece(f"{each.name} [no longer in the data]", each.number, 0)
        for each in first.aside
        if each.number
    ]
    return (*found, *lost)


def issued_pieces(holders: Sequence[Node], issued: Issues) -> Iterator[Piece]:
    bearers: Counter[tuple[str, int]] = Counter()
    for holder in holders:
        for each in issued.get(holder, ()):
            bearers[each.name, each.number] += each.bearers or holder.total
    for (name, number), have_it in bearers.items():
        if have_it < sum(holder.total for holder in holders):
            yield Piece(f"{have_it} with {with_plain_number(number, name)}", 1, 0, is_issued=True)
        elif not name_of(holders[0]).endswith(f" {name}"):  # as in "Marine with Boltgun"
            yield Piece(name, number, 0, is_issued=True)


def piece_of(nodes: Sequence[Node], holders: Sequence[Node], issued: Issues) -> Piece:
    node, option = nodes[0], nodes[0].option
    if option.pooled:
        number = sum(each.number for each in nodes)
    else:
        number = sum(each.number for each in nodes if each.parent is holders[0])
    return Piece(
        name=caption(node),
        number=number,
        points=tidy(cost_of(nodes, node.force.roster.points_type)),
        parts=pieces(nodes, issued),
        is_model=is_model(node),
        is_upgrade=is_model(node) and option.derive(is_upgrade),
        is_marker=is_marker(node),
        is_slot=bool(node.children) and is_slot(node),
        is_pooled=option.pooled,
        called=option.traits.called and caption(node, option.traits.called),
    )


def for_players(found: Iterable[Piece], holders: int = 1) -> tuple[Piece, ...]:
    """Without the data's markers and names, and with every number that of one holder."""

    def shown(piece: Piece) -> Iterable[Piece]:
        name, number = piece.called or piece.name, piece.number
        parts = for_players(piece.parts, number)
        if piece.is_slot:
            return parts
        parts = tuple(part for part in parts if part != Piece(name, 1, 0))  # a mere echo
        if piece.is_pooled and number % holders:
            name, number = f"{number} with {name}", 1
        elif piece.is_pooled:
            number //= holders
        return [Piece(name, number, piece.points, parts, piece.is_model)]

    return tuple(each for piece in found if not piece.is_marker for each in shown(piece))


def with_plain_number(number: int, name: str) -> str:
    return name if number == 1 else f"{number} x {name}"


def label(piece: Piece) -> str:
    return with_plain_number(piece.number, piece.name) + (
        f" ({piece.points})" if piece.points else ""
    )


def pieces_text(parts: Iterable[Piece]) -> str:
    return ", ".join(label(p) + (f" [{pieces_text(p.parts)}]" if p.parts else "") for p in parts)


def lines(exact: Sequence[Piece], node: Node) -> tuple[LoadoutLine, ...]:
    found = for_players(exact, node.number)
    models = [piece for piece in found if piece.is_model]
    rest = [piece for piece in found if not piece.is_model]
    if rest and node.option.traits.models:  # a character's own wargear, and then his followers
        followers = (LoadoutLine(label(model), pieces_text(model.parts)) for model in models)
        return LoadoutLine("", pieces_text(rest)), *followers
    common = [] if node.option.traits.models else carried_by_all(models)
    models = [replace(m, parts=tuple(p for p in m.parts if p not in common)) for m in models]
    return (
        *(LoadoutLine(label(model), pieces_text(model.parts)) for model in models),
        *([LoadoutLine("With" if models else "", pieces_text(rest))] if rest else []),
        *([LoadoutLine("Every model", pieces_text(common))] if common else []),
    )


def carried_by_all(models: Sequence[Piece]) -> list[Piece]:
    """Free wargear that is shorter said once."""
    if len(models) < 2:
        return []
    free = (part for part in models[0].parts if not part.points and not part.parts)
    common = [part for part in free if all(part in model.parts for model in models)]
    return common if len(common) * (len(models) - 1) > 1 else []


def paid(found: Iterable[Piece], times: int = 1) -> list[str]:
    """The upgrades that cost points, each with its number in the whole unit."""
    names = []
    for piece in found:
        number = piece.number if piece.is_pooled else times * piece.number
        if piece.points and (not piece.is_model or piece.is_upgrade):
            names.append(with_plain_number(number, piece.called or piece.name))
        names += paid(piece.parts, number)
    return names
