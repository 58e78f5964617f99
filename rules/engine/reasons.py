"""Why an option is hidden or its limit is what it is, in a player's words."""

from collections.abc import Iterable

from codex.schema import Codex, Condition, Entry, Modifier, Option, Query
from rules.engine.conditions import IDENTITIES, holds, queries, times
from rules.engine.counting import LIMIT, measure
from rules.engine.limits import NO_LIMIT, allowance, limits_of
from rules.engine.modifiers import calculate
from rules.engine.tree import Holder
from rules.words import tidy

MOST_REASONS = 2
PLACES = {"roster": "the army", "force": "the detachment", "primary-catalogue": "the army"}


def because(modifiers: Iterable[Modifier], node: Holder) -> str:
    """Of what is hidden or limited: a clause such as " while the unit has no Bike", or nothing."""
    applied: list[str] = []
    withheld: list[str] = []
    for modifier in modifiers:
        applies = times(modifier, node) > 0
        if not applies and not would_ease(modifier, node):
            continue
        for query in queries(modifier):
            deciding = not isinstance(query, Condition) or holds(query, node) == applies
            if deciding and (fact := state_of(query, node)):
                (applied if applies else withheld).append(fact)
    facts = list(dict.fromkeys(applied or withheld))[:MOST_REASONS]
    is_one_sentence = len({each.partition(" has ")[0] for each in facts}) == 1
    if is_one_sentence and " has no " not in facts[0]:  # "no A and B" would be unclear
        facts[1:] = [each.partition(" has ")[2] for each in facts[1:]]
    return " while " + " and ".join(facts) if facts else ""


def would_ease(modifier: Modifier, node: Holder) -> bool:
    """That a modifier does not apply is a reason only if it would open the option."""
    if modifier.field == "hidden":
        return modifier.value.lower() not in ("true", "1")
    for limit in node.option.derive(limits_of):
        if limit.constraint.id == modifier.field:
            now = allowance(limit, node)
            then = calculate(now, modifier, 1)
            return then < now if limit.constraint.kind == "min" else then > now or then == NO_LIMIT
    return True


def state_of(query: Query, node: Holder) -> str:
    if query.where:
        return ""
    if query.field.startswith(LIMIT):
        limit = measure(query, node)
        return f"the points limit is {tidy(limit):,}" if limit >= 0 else "there is no points limit"
    name = name_for(query.child, node.force.codex)
    if not name or query.field != "selections" or query.percent:
        return ""
    if isinstance(query, Condition) and query.test in IDENTITIES:
        inside = holds(query, node) == IDENTITIES[query.test]
        return f"it is {'in' if inside else 'outside'} {name}"
    place, found = PLACES.get(query.scope, "the unit"), measure(query, node)
    if switch := node.force.option.derive(switches).get(query.child):
        return f"“{switch}” is {'on' if found > 0 else 'off'}"
    if not found > 0:
        return f"{place} has no {name}"
    if query.child == "model" and found != 1:
        return f"{place} has {tidy(found)} models"
    return f"{place} has {name}" if found == 1 else f"{place} has {tidy(found)} × {name}"


def switches(root: Option) -> dict[str, str]:
    """By id, the titles under which the builder shows the data's switches."""
    game = root.codex.game
    return {
        id: title for it in root.choices.values() for id, title in game.switch_titles(it).items()
    }


def name_for(id: str, codex: Codex) -> str:
    if id == "model":
        return "model"
    if id in codex.all_forces and id not in codex.categories:
        return codex.game.detachment_name(codex.all_forces[id].name)
    named = codex.categories.get(id) or codex.all_entries.get(id)
    target = codex.entry(named.target) if isinstance(named, Entry) and named.target else named
    return codex.game.entry_name(target.name) if target else ""
