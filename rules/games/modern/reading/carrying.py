"""Transports, and what passengers' own rules say of embarking."""

import re
from collections.abc import Iterator

from rules.games.modern.reading.clauses import (
    AlsoCarries,
    Bars,
    BoardsAs,
    BoardsWithTheRest,
    Bulk,
    CanSplit,
    Capacity,
    CarriesInstead,
    CarriesOnly,
    Clause,
    NeverBoards,
    PartsWith,
    Pool,
    Pools,
    Refitted,
    Space,
    Splits,
)
from rules.games.modern.reading.grammar import NUMBER, THIS, Grammar, number
from rules.games.modern.reading.who import ANYONE, NotUnderstood, Who, name_in, named, who

CAPACITY = re.compile(r"has (?:a )?transport capacity", re.IGNORECASE)
FILLS = (
    r"(?:each )?(?:(?:takes?|counts? as taking) (?:up )?(?:the (?:space|place|room) of )?"
    rf"|counts? as (?!an? |one ))({NUMBER})"
)
FILLS_MODELS = rf"{FILLS}(?: other| infantry)?(?: models?| spaces?)?(?: each)?"
TYPES = {"infantry", "mounted", "beast", "monster", "vehicle", "walker", "dreadnought"}
PURPOSES = r"for the purposes? of (?:embarking|determining which models[^,]* can embark)[^,]*, "

grammar = Grammar(
    "embarking",
    r"the space of|transport capacity|purposes? of embarking|start the battle embarked within"
    r"|\b(?:cannot|can only) (?:embark|transport|be transported|start the battle embarked)"
    r"|\bcapacity of \d|\bcan (?:also |instead )?transport\b"
    r"|\bcan embark within .{0,80}(?:as if|even)",
)


def joined_up(text: str) -> str:
    """With one sentence for each rule, however it was broken up or run together."""
    text = re.sub(r"(?i)(?<=models) \(((?:each|it cannot) [^()]+)\)", r". \1", text)
    text = re.sub(
        r"(?i)(?<=models),? (?:but|and) (?:it )?((?:cannot|can only) transport)", r". It \1", text
    )
    text = re.sub(
        r"(?i)(can(?:not|'t) transport [^.]{1,200} models),? and (each )", r"\1. \2", text
    )
    text = re.sub(r"(?i)\.\s+(if you do, (?:that unit is split|split that unit))", r"; \1", text)
    if said := re.search(
        r"(?i)(?<=capacity of )(all|one) of the following:((?:\s*\n ?[-■].*)+)", text
    ):
        items = re.split(r"\s*\n ?[-■] ?", said[2])[1:]
        joiner = " and " if said[1].lower() == "all" else " or "
        return f"{text[: said.start()]}{joiner.join(items)}.{text[said.end() :]}"
    return re.sub(
        r"(?i)((?:following (?:units|models|list)|in this way):)((?:\s*\n ?[-■].*)+)",
        in_one_line,
        text,
    )


def in_one_line(bullets: re.Match[str]) -> str:
    items = re.split(r"\s*\n ?[-■] ?", bullets[2])[1:]
    return f"{bullets[1]} {', '.join(items)}."


def loads_in(phrase: str) -> tuple[Pools, ...]:
    """ "12 Infantry models and 1 Walker model, or 1 Monster model" """
    choices = re.split(r"(?i)(?:,? or|,) (?=(?:up to )?(?:\d+|one|two) (?!or ))", phrase)
    parts = (re.split(r"(?i),? (?:and|plus) (?=(?:up to )?(?:\d+|one|two) )", it) for it in choices)
    return tuple(tuple(map(pool_in, each)) for each in parts)


def pool_in(phrase: str) -> Pool:
    if not (said := re.fullmatch(rf"(?i)(?:up to )?({NUMBER}) (.+)", phrase.strip())):
        raise NotUnderstood
    counts_units = bool(re.search(r"(?i)\bunits?\b", said[2].partition("(")[0]))
    return Pool(number(said[1]), of_one_type(who(said[2])), counts_units)


def of_one_type(takes: Who) -> Who:
    """ "Tacticus or Phobos Infantry" are all Infantry."""
    *others, last = takes.sorts or ANYONE.sorts
    if last.run[-1:] != ("infantry",) or any(TYPES.intersection(it.run) for it in others):
        return takes
    return takes._replace(sorts=(*(it._replace(run=(*it.run, "infantry")) for it in others), last))


def spaces_in(phrase: str) -> Iterator[tuple[Who, int]]:
    """ "Each A or B model takes up the space of 2 models and each C model takes up..." """
    *parts, rest = re.split(rf"(?i) {FILLS_MODELS}", phrase)
    if rest.strip() or not parts:
        raise NotUnderstood
    for models, places in zip(parts[::2], parts[1::2], strict=True):
        yield who(re.sub(r"(?i)^,? ?(?:and |while )?| in this unit", "", models)), number(places)


grammar.ignore(
    r"if you are splitting a unit .*",
    r"firing deck \d+",
    rf"one of (?:these|those) units must start the battle embarked within {THIS}.*",
    r"the other can start the battle embarked within another transport.*",
    r"models embarked within .* being transported by this model do not count towards.*",
    rf"{PURPOSES}.* follow the normal restrictions.*",
    r".*\bmust halve its transport capacity",  # the data then shows another capacity
    r".*each unit must start the battle with one or more units embarked.*",  # as all must
    r"(?:if|while) .*(?:starts|start) the battle embarked within .* (?:has|have|gains?) the .*",
)


@grammar.form(
    rf"{THIS} has (?:the transport keyword and has )?a transport capacity (?:of )?(?P<places>\d+) "
    r"[^:]*models from the following (?:units?|list):(?P<list>.+)"
)
def carries_those_listed(said: re.Match[str]) -> Iterator[Clause]:
    items = [it.strip() for it in re.split(r"[,;■]| - | and | or ", said["list"]) if it.strip()]
    yield Capacity(((Pool(int(said["places"]), named(items)),),))


@grammar.form(
    rf"(?:{THIS} has (?:the transport keyword and has )?(?:a )?)?transport capacity:? (?:of )?(.+)"
)
@grammar.form(r"this model (?:has a capacity of|can transport) (.+)")
def has_a_capacity(said: re.Match[str]) -> Iterator[Clause]:
    yield Capacity(loads_in(said[1]))


@grammar.form(
    rf"if {THIS} is equipped with (?:an? )?(?P<wargear>.+?), (?:{THIS} has a transport capacity of"
    r"|its transport capacity is(?: reduced to| increased to)?) (?P<places>\d+)\b[^,;]*"
)
def wargear_changes_it(said: re.Match[str]) -> Iterator[Clause]:
    for each in re.split(r"(?i) or (?:an? )?", said["wargear"]):
        yield Refitted(name_in(each), int(said["places"]))


@grammar.form(
    rf"{THIS} can also transport (?P<pools>.+?)(?:"
    r" \((?P<by_wounds>these models take up the space of a number of models equal to their "
    r"wounds.*)\)"
    r"| \(th[^()]+ takes? up the space of (?P<fills>\d+) models\)"
    r"|[;,] while doing so, its transport capacity is reduced to (?P<leaving>\d+) [^,;]*)?"
)
def has_a_second_pool(said: re.Match[str]) -> Iterator[Clause]:
    loads = loads_in(said["pools"])
    if any(len(load) > 1 for load in loads):
        raise NotUnderstood
    pools = tuple(
        pool._replace(fills="wounds" if said["by_wounds"] else int(said["fills"] or 0))
        for (pool,) in loads
    )
    yield AlsoCarries(pools, int(said["leaving"]) if said["leaving"] else None)


@grammar.form(
    rf"(?:alternatively, {THIS} can transport|{THIS} can (?:instead|alternatively) transport) (.+)"
    rf"|{THIS} can transport (.+) instead"
)
def has_another_load(said: re.Match[str]) -> Iterator[Clause]:
    yield CarriesInstead(loads_in(said[1] or said[2]))


@grammar.form(rf"{THIS} cannot (?:transport|carry) (.+)")
@grammar.form(r"(.+) cannot (?:embark within|be transported by) this (?:model|transport)")
def bars_some(said: re.Match[str]) -> Iterator[Clause]:
    yield Bars(who(said[1]))


@grammar.form(rf"{THIS} can only (?:transport|carry) (.+)")
@grammar.form(r"only (.+) can embark within this (?:model|transport)")
def takes_only_some(said: re.Match[str]) -> Iterator[Clause]:
    yield CarriesOnly(who(said[1]))


@grammar.form(
    rf"(?:{PURPOSES}|while embarked within a transport, )(?P<spaces>.+? {FILLS_MODELS})"
    r"(?:,? but can otherwise (?P<with_the_rest>embark within any transport their unit can).*"
    r"|,? and each weapon .*)?"
)
def its_models_are_bulky(said: re.Match[str]) -> Iterator[Clause]:
    for models, places in spaces_in(said["spaces"]):
        yield Bulk(models, places)
        if said["with_the_rest"]:
            yield BoardsWithTheRest(models)


@grammar.form(rf"(?:if it does, )?(?:{THIS}|each model in this unit) {FILLS_MODELS}")
def it_is_bulky(said: re.Match[str]) -> Iterator[Clause]:
    yield Bulk(ANYONE, number(said[1]))


@grammar.form(
    rf"while {THIS} is (?:leading|joined to|attached to) a unit, it can embark within any "
    r"transport that (?:its bodyguard |that )?unit can embark within"
    rf"(?:,? and (?:it )?{FILLS_MODELS})?"
)
def boards_with_its_unit(said: re.Match[str]) -> Iterator[Clause]:
    yield BoardsWithTheRest()
    if said[1]:
        yield Bulk(ANYONE, number(said[1]))


@grammar.form(rf".+ {FILLS_MODELS}")
def some_take_more_room(said: re.Match[str]) -> Iterator[Clause]:
    for models, places in spaces_in(said[0]):
        yield Space(models, places)


@grammar.form(
    rf"{THIS} can embark within .+ as if it were an? (?P<one>.+) model"
    rf"|{PURPOSES}(?P<models>.+) counts as (?:one|an?) (?P<other>.+) model"
)
def passes_for_another(said: re.Match[str]) -> Iterator[Clause]:
    yield BoardsAs(who(said["models"] or "any"), name_in(said["one"] or said["other"]))


@grammar.form(
    rf"{THIS}(?:,? and any unit it is (?:joined|attached) to,?)? cannot embark within (?P<these>.+)"
)
def never_boards(said: re.Match[str]) -> Iterator[Clause]:
    is_any = re.fullmatch(r"(?i)(?:a |any )?transports?(?: models?)?", said["these"])
    yield NeverBoards(ANYONE if is_any else who(said["these"]))


@grammar.form(r"(?:before any units have been set up, )?this unit can be split into two units.*")
def can_split(said: re.Match[str]) -> Iterator[Clause]:
    yield CanSplit()


@grammar.form(
    r"split this unit into two units, one containing all (?:of )?its .+? models "
    r"and (?:one|the other) containing all (?:of )?its (.+? models).*"
)
def parts_with_some_models(said: re.Match[str]) -> Iterator[Clause]:
    yield PartsWith(who(said[1]))


@grammar.form(
    r"you can select (one .+?)[;,] if you do, (?:that unit is split|split that unit) into two .*"
)
@grammar.form(r"you can split (one .+?) into two units.*")
def splits_a_unit(said: re.Match[str]) -> Iterator[Clause]:
    yield Splits(who(said[1]))
