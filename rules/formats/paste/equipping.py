"""Giving a pasted unit the options and the size that its lines name."""

from collections import deque

from codex.schema import Option
from rules.engine.categories import candidate
from rules.engine.infos import items_of
from rules.engine.limits import bounds, room_within_groups
from rules.engine.quotes import least_number, quote
from rules.engine.tree import Holder, Node
from rules.engine.visibility import is_offered, name_of
from rules.formats.paste.lines import Mention
from rules.formats.paste.matching import NameIndex
from rules.lists.document import MAX_NUMBER
from rules.lists.edits import defaults, options
from rules.lists.edits.primitives import add, is_instanced, set_number

Path = tuple[Option, ...]

DEEPEST = 4  # people name a sergeant's sword as the squad's
MOST_PATHS = 3_000


def reach(option: Option) -> NameIndex[Path]:
    """Its options and theirs, the nearest first, short of those of other units."""
    paths: list[Path] = []
    waiting: deque[Path] = deque((each,) for each in option.choices.values())
    while waiting and len(paths) < MOST_PATHS:
        paths.append(path := waiting.popleft())
        if len(path) < DEEPEST and not path[-1].traits.unit:
            waiting += ((*path, each) for each in path[-1].choices.values())
    return NameIndex(((path[-1].name, path) for path in paths), option.codex.army.faction)


def standard_issue(option: Option) -> NameIndex[str]:
    """What it has without any choosing: it may be named, and there is nothing to do."""
    return NameIndex((item.info.name, item.info.name) for item in option.derive(items_of))


def renamed(holder: Node) -> NameIndex[Path]:
    changeable = (each for each in holder.option.choices.values() if "name" in each.modifiers)
    return NameIndex((name_of(candidate(holder, each)), (each,)) for each in changeable)


def goes_one_to_a_place(holder: Node, best: Path, paths: list[Path], count: int) -> bool:
    """As two of a gun do, when each of two arms offers it once."""
    own = (candidate(holder, path[0]) for path in paths if len(path) == 1)
    rooms = {node.option: room_within_groups(node) for node in own if is_offered(node)}
    return rooms.get(best[0], count) < count <= sum(room >= 1 for room in rooms.values())


class Outfit:
    """One top-level selection while its lines are read. Defaults come in at the end."""

    def __init__(self, node: Node) -> None:
        self.node = node
        defaults.fill(node)
        self.usual = {each.option for each in node.walk()}
        defaults.strip(node)
        self.open_ended: set[Node] = set()
        self.sizes: dict[Node, int] = {}

    def best(self, holder: Node, paths: list[Path], mention: Mention) -> Path:
        def rank(path: Path) -> tuple[object, ...]:
            nodes: list[Node] = []
            for option in path:
                nodes.append(candidate(nodes[-1] if nodes else holder, option))
            last, count = nodes[-1], mention.count or 1
            price = quote(last)
            detours = sum(not each.id and each.option not in self.usual for each in nodes[:-1])
            return (
                detours,
                not all(map(is_offered, nodes)),
                len(path),
                mention.price is not None and mention.price not in (price, price * count),
                room_within_groups(last) < 1,
                last.option not in self.usual,
                price,
            )

        return min(paths, key=rank) if len(paths) > 1 else paths[0]

    def take(self, holder: Node, path: Path, count: int | None, bare: bool) -> list[Node]:
        """`bare`: no options follow, so it may stand with others of its kind."""
        *way, option = path
        number = min(count or 1, MAX_NUMBER)
        for step in way:
            holder, number = self.pass_through(holder, step, number)
        copies = holder.copies(option)
        if option.traits.unit:
            separate = number if least_size(option) <= 1 or number < least_size(option) else 1
            nodes = [add(holder, option) for _ in range(separate)]
            self.sizes.update({nodes[0]: number} if separate != number else {})
        elif copies and copies[-1].selection.default:
            set_number(copies[-1], number)
            nodes = copies[-1:]
        elif copies and not option.derive(is_instanced) and bare:
            set_number(copies[-1], min(copies[-1].number + number, MAX_NUMBER))
            nodes = copies[-1:]
        else:
            nodes = [add(holder, option, number)]
        options.mark(holder, option, default=False)
        if count is None and not copies:
            self.open_ended.update(nodes)
        return nodes

    def pass_through(self, holder: Node, step: Option, number: int) -> tuple[Node, int]:
        """Into a model on the way to its wargear. Two chainfists are two models with one each."""
        many = bounds(candidate(holder, step))[1] > 1 and step.derive(is_instanced)
        if (copies := holder.copies(step)) and not many:
            return copies[-1], number
        if not many:
            return add(holder, step, default=step in self.usual), number
        plain = [each for each in copies if not each.children and each.number >= number]
        if plain:
            set_number(plain[0], plain[0].number - number)
        return add(holder, step, number, default=not copies or copies[0].selection.default), 1

    def finish(self) -> list[Node]:
        """Returns the units that could not be given their stated size."""
        defaults.fill(self.node, self.open_ended)
        for node in self.open_ended:
            options.mark(node.parent, node.option, default=False)
        return [unit for unit, size in self.sizes.items() if not resize(unit, size)]


def least_size(option: Option) -> int:
    own = option.traits.models
    inner = (each for each in option.choices.values() if not each.traits.unit)
    return own + sum(least_number(each) * each.traits.models for each in inner)


def members(unit: Holder) -> list[Node]:
    """The selections within it, without those of other units."""
    found = [each for each in unit.children if not each.option.traits.unit]
    return found + [inner for each in found for inner in members(each)]


def size_of(unit: Node) -> int:
    return sum(each.option.traits.models * each.total for each in (unit, *members(unit)))


def rank_and_file(unit: Node) -> Node | None:
    """The models of which it can have more."""
    stacks = (each for each in members(unit) if each.option.traits.models)
    return max((s for s in stacks if bounds(s)[1] > 1), key=lambda s: s.number, default=None)


def resize(unit: Node, size: int) -> bool:
    if (missing := size - size_of(unit)) and (stack := rank_and_file(unit)):
        holder = stack.parent
        assert isinstance(holder, Node)
        number = holder.number_of(stack.option) + missing
        options.set_option(holder, stack.option, max(0, min(number, MAX_NUMBER)))
    return size_of(unit) == size
