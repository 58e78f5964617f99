"""What is on offer, and under which name."""

from codex.schema import Condition, ConditionGroup, Modifier, Option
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


def label_of(node: Node) -> str:
    """As a player is shown it. Files and other programs know it by `name_of`."""
    return label(node.option, name_of(node))


def label(option: Option, written: str) -> str:
    game = option.codex.game
    return game.group_name(option, written) if option.is_group else game.entry_name(written)


def page_of(node: Node) -> str:
    return text_of(node, "page", node.option.entry.page)


def hiders(option: Option) -> tuple[Option, ...]:
    """It and the groups around it, as far as they can be hidden at all."""
    is_aimed_at = "hidden" in option.codex.aimed_fields
    around = (option, *option.groups)
    return tuple(o for o in around if o.hidden or "hidden" in o.modifiers or is_aimed_at)


def hides_itself(option: Option) -> bool:
    """It goes once its detachment holds anything, and so could never stay. Authors leave such
    an entry, compulsory and dear, for those who open the data in BattleScribe."""
    match option.modifiers.get("hidden") if option.codex.new_recruit else None:
        case [Modifier(value="true", conditions=[Condition() as only], repeats=())]:
            asked = (only.test, only.value, only.field, only.child, only.where)
            return asked == ("atLeast", 1, "selections", "any", ()) and only.scope == "force"
    return False


def hidden_by(node: Node) -> Node | None:
    """The node itself, or the group that hides it."""
    for option in node.option.derive(hiders):
        asker = node if option is node.option else Node(node.parent, option)
        if modified_flag(option.hidden, modifiers_of(asker, "hidden"), asker):
            return asker
        if option.top_level and option.derive(hides_itself):
            return asker
    return None


def is_hidden(node: Node) -> bool:
    return hidden_by(node) is not None


def is_for_special_play(option: Option) -> bool:
    """Hidden but in a kind of detachment for another way to play. A campaign's options hang on
    every unit and weapon, and are nine tenths of such a book."""
    codex = option.codex
    for modifier in option.modifiers.get("hidden", ()) if codex.new_recruit else ():
        match modifier.conditions:
            case [ConditionGroup(joiner="or", conditions=reasons)]:
                pass
            case conditions:
                reasons = conditions if len(conditions) == 1 else ()
        for reason in reasons if modifier.value == "true" else ():
            match reason:
                case Condition(field="forces", test="lessThan", value=1, child=id):
                    kind = codex.all_forces.get(id)
                    if kind and codex.game.detachment_scope(codex, kind) == "special":
                        return True
    return False


def has_slot(node: Node) -> bool:
    """Whether the detachment's chart has a place for a top-level entry's role."""
    force, role = node.force, node.slot
    return not role or force.lost or role in force.on_chart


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
