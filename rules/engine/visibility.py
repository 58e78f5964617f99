"""What is on offer, and under which name."""

from codex.schema import Option
from rules.engine.aiming import modifiers_of
from rules.engine.modifiers import modified_flag, modified_text
from rules.engine.texts import annotated
from rules.engine.tree import Force, Holder, Node


def text_of(holder: Holder, field: str, written: str = "") -> str:
    modifiers = modifiers_of(holder, field)
    return modified_text(written, modifiers, holder) if modifiers else written


def name_of(node: Node) -> str:
    """As the data calls it here. The player's own name for it is in its particulars."""
    if node.force.codex.new_recruit:
        return annotated(text_of(node, "name", node.option.name), text_of(node, "annotation"))
    modifiers = node.option.modifiers.get("name")
    return modified_text(node.option.name, modifiers, node) if modifiers else node.option.name


def page_of(node: Node) -> str:
    return text_of(node, "page", node.option.entry.page)


def hiders(option: Option) -> tuple[Option, ...]:
    """It and the groups around it, as far as they can be hidden at all."""
    is_aimed_at = "hidden" in option.codex.aimed_fields
    around = (option, *option.groups)
    return tuple(o for o in around if o.hidden or "hidden" in o.modifiers or is_aimed_at)


def hidden_by(node: Node) -> Node | None:
    """The node itself, or the group that hides it."""
    for option in node.option.derive(hiders):
        asker = node if option is node.option else Node(node.parent, option)
        if modified_flag(option.hidden, modifiers_of(asker, "hidden"), asker):
            return asker
    return None


def is_hidden(node: Node) -> bool:
    return hidden_by(node) is not None


def has_slot(node: Node) -> bool:
    """Whether the detachment's chart has a place for a top-level entry's role."""
    force, role = node.force, node.slot
    return not role or force.lost or any(slot.target == role for slot in force.entry.categories)


def is_offered(node: Node) -> bool:
    return not is_hidden(node) and (node.parent is not node.force or has_slot(node))


def force_name(force: Force) -> str:
    """As its book has it."""
    return force.codex.game.detachment_name(written_name(force))


def written_name(force: Force) -> str:
    """As the data has it, which is what other programs know it by."""
    return annotated(text_of(force, "name", force.entry.name), text_of(force, "annotation"))


def is_force_hidden(force: Force) -> bool:
    return modified_flag(force.entry.hidden, modifiers_of(force, "hidden"), force)


def readme_of(force: Force) -> str:
    """What the data's authors want a player of such a detachment to read."""
    return text_of(force, "readme", force.entry.readme).strip()
