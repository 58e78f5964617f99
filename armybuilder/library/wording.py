"""An option's limits, price and conditions as a codex would print them, outside any list."""

from collections.abc import Iterable, Iterator

from codex.schema import Codex, Condition, Modifier, Option
from rules.engine.conditions import queries
from rules.engine.quotes import least_number
from rules.engine.reasons import name_for
from rules.words import figure, span, surcharge, tidy

MOST_NAMES = 4
SCOPES = {"force": " in a detachment", "roster": " in an army"}


def first_names(names: Iterable[str], joiner: str) -> str:
    found = [name for name in dict.fromkeys(names) if name]
    more = ["others"] if len(found) > MOST_NAMES else []
    return f" {joiner} ".join(found[:MOST_NAMES] + more)


def depends(modifiers: Iterable[Modifier], codex: Codex) -> str:
    names = (name_for(query.child, codex) for each in modifiers for query in queries(each))
    counted = ("the number of models" if name == "model" else name for name in names)
    return first_names(counted, "and") or "the rest of the list"


def rate(modifiers: list[Modifier], codex: Codex) -> tuple[float, str] | None:
    """Of a figure that only ever grows with a count: its step, and "5 models"."""
    match modifiers:
        case [Modifier(action="increment", conditions=(), repeats=((first, *others),)) as only]:
            names = first_names((name_for(each.child, codex) for each in (first, *others)), "or")
            step = only.value.removeprefix("-").replace(".", "", 1)
            if names and step.isdecimal():
                condition_subject = "models" if names == "model" else f"× {names}"
                per = names if first.every == 1 else f"{tidy(first.every)} {condition_subject}"
                return tidy(float(only.value) * first.times), per
    return None


def ceiling(option: Option) -> int | None:
    """Among its parent's options, unless that varies."""
    plain = (
        int(each.value)
        for each in option.constraints
        if (each.kind, each.scope, each.field) == ("max", "parent", "selections")
        and each.value >= 0
        and not option.modifiers.get(each.id)
    )
    return min(plain, default=None)


def amount(option: Option) -> str:
    least, most = least_number(option), ceiling(option)
    if option.is_group and most == 1:
        return "one of" if least else "up to one of"
    if most == 1 and not (option.traits.models and not option.traits.unit):
        return ""
    return f"up to {most}" if most and not least else span(least, most)


def price(option: Option, points: float) -> str:
    codex = option.codex
    if grows := rate(option.modifiers.get(codex.points, []), codex):
        return f"{surcharge(points)} {surcharge(grows[0])} per {grows[1]}".strip()
    if points and option.traits.models and not option.traits.unit:
        return f"{figure(points)} pts" + ("" if ceiling(option) == 1 else " each")
    return surcharge(points)


def limits(option: Option) -> Iterator[str]:
    codex = option.codex
    minimums = (each for each in option.constraints if each.kind == "min")
    demanded = [rate(option.modifiers.get(each.id, []), codex) for each in minimums]
    for limit in option.constraints:
        if limit.kind != "max" or limit.field != "selections" or limit.percent:
            continue
        modifiers, place = option.modifiers.get(limit.id, []), SCOPES.get(limit.scope, "")
        if (grows := rate(modifiers, codex)) and not limit.value:
            start = "" if grows in demanded else "up to "
            yield f"{start}{grows[0]} per {grows[1]}{place}"
        elif modifiers:
            yield f"the limit depends on {depends(modifiers, codex)}"
        elif limit.value > 0 and limit.scope not in ("parent", "self"):
            yield f"up to {tidy(limit.value)}{place or ' in the unit'}"


def asks_for_presence(condition: Condition) -> bool:
    if condition.test in ("equalTo", "notEqualTo"):
        return (condition.test == "equalTo") == (condition.value > 0)
    return condition.test in ("atLeast", "greaterThan", "instanceOf")


def condition_subject(condition: Condition, codex: Codex) -> str:
    name = name_for(condition.child, codex) if condition.field == "selections" else ""
    number = tidy(condition.value + (condition.test in ("greaterThan", "atMost")))
    if number <= 1 or not name:
        return name
    return f"{number} models" if name == "model" else f"{number} × {name}"


def conditions(modifiers: Iterable[Modifier], codex: Codex) -> Iterator[str]:
    """From the modifiers that hide or show something. A tangled one is named, not explained."""
    barred: list[str] = []
    for modifier in modifiers:
        tests = [each for each in modifier.conditions if isinstance(each, Condition)]
        present = {asks_for_presence(each) for each in tests}
        names = [condition_subject(each, codex) for each in tests]
        if len(present) != 1 or len(tests) < len(modifier.conditions) or not all(names):
            yield f"depends on {depends([modifier], codex)}"
            continue
        is_present = present.pop()
        needed = is_present != (modifier.value == "true")
        things = first_names(names, "and" if is_present else "or")
        if needed:
            yield f"needs {things}"
        else:
            barred.append(things)
    if barred:
        yield f"not with {first_names(barred, 'or')}"


def remarks(option: Option) -> str:
    codex = option.codex
    found = [*limits(option), *conditions(option.modifiers.get("hidden", ()), codex)]
    repricing = option.modifiers.get(codex.points, [])
    if repricing and not rate(repricing, codex):
        found.append(f"the price depends on {depends(repricing, codex)}")
    return "; ".join(dict.fromkeys(found))
