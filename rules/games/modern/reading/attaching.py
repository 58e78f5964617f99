"""Leaders, Support units, their bodyguards, and the retinues that join them."""

import re
from collections.abc import Iterator

from rules.games.modern.reading.bodyguards import EQUIPPED, listed_in
from rules.games.modern.reading.clauses import (
    Admits,
    Beside,
    Clause,
    Gains,
    Leads,
    MustAttach,
    NeedsLeader,
    NeedsWargear,
    NeverLeads,
    NoTwins,
    NotWith,
    OnlyWith,
    Retinue,
    TakesLeaders,
    TakesNoLeader,
)
from rules.games.modern.reading.deploying import abilities_in
from rules.games.modern.reading.grammar import NUMBER, THIS, Grammar, number
from rules.games.modern.reading.who import ANYONE, NotUnderstood, Who, name_in, who

THE_ABOVE = re.compile(
    r"(?i)\babove\b|\bit can lead\b|^(?:to )?a (?:bodyguard )?unit$|\bthese units"
)
TO_THIS_UNIT = r"can (?:also |instead )?(?:be attached to|lead) this unit(?: instead| as well)?"

grammar = Grammar(
    "attaching",
    r"\b(?:can|cannot|must)(?: \w+)? (?:be attached|attach|join|be joined|lead|be led)\b"
    r"|already (?:been|be) attached|\b(?:two|more than one|second|additional) leader"
    r"|\bcannot have .{0,80}(?:attached|joined)",
)


def bodyguards_in(phrase: str) -> Who:
    return ANYONE if not phrase or THE_ABOVE.search(phrase) else who(phrase)


grammar.ignore(
    r"if (?:you do|it does|it is|they are),? and (?:that|this)(?: bodyguard)? unit is destroyed.*",
    r"if (?:it|this|you) (?:is not possible|cannot).* does not take part in the battle.*",
    r"(?:if (?:it does|you do), )?(?:until the end of the battle, )?(?:every model in )?this \w+ "
    r"(?:then )?counts as (?:being )?part of th.*",
)


@grammar.form(
    r"(?:if it is (?P<provided>.+?), )?(?:.*\b)?(?P<verb>replace|change|add)\b[^:,]* "
    rf"list of units {THIS} can be attached to:(?P<list>.+)"
)
def changes_its_list(said: re.Match[str]) -> Iterator[Clause]:
    bodyguards, strange = listed_in(said["list"])
    if strange:
        raise NotUnderstood
    yield Leads(bodyguards, said["verb"].lower() != "add", who(said["provided"] or "any"))
    yield from (Gains(each, "itself") for each in abilities_in(said[0]))


@grammar.form(
    rf"(?:you (?:can|(?P<must>must)) attach {THIS}|{THIS} (?:can|(?P<must_be>must)) be attached) "
    r"(?:to )?(?P<hosts>.*?),?(?: and can do so)? even if (?:(?P<several>one or more )?"
    r"(?P<others>.+?) (?:has|have|is|are) (?:already )?(?:been )?(?:already )?attached"
    r"(?: to (?:it|th(?:at|e) unit|them))?"
    r"|(?:it|that unit) is already (?:being )?led by (?P<leader>[^()]+?))"
    r"(?:,? \(?(?:but )?(?P<twins>[^()]*\bcannot\b[^()]*\b(?:two|more than one|same)\b"
    r"[^()]*)\)?)?"
)
def joins_another_leader(said: re.Match[str]) -> Iterator[Clause]:
    hosts = bodyguards_in(said["hosts"])
    yield Beside(who(said["others"] or said["leader"]), hosts, several=bool(said["several"]))
    if said["twins"]:
        yield NoTwins()
    if said["must"] or said["must_be"]:
        yield from (MustAttach(), *([Leads(hosts)] if hosts is not ANYONE else []))


@grammar.form(
    r"(?:you cannot attach|a unit cannot have) (?:more than one of the same leader"
    r"|two of the same leader).*"
)
def not_beside_its_twin(said: re.Match[str]) -> Iterator[Clause]:
    yield NoTwins()


@grammar.form(
    rf"{THIS} (?:cannot|can only) be attached to .+ (?:unless|if) {THIS} is equipped with .+"
)
def needs_wargear(said: re.Match[str]) -> Iterator[Clause]:
    for part in re.split(r"(?i),? and (?:it )?(?=cannot|can only)", said[0]):
        terms = re.fullmatch(
            r"(?i).*?(?:cannot be attached to (.+) unless|can only be attached to (.+) if) "
            rf"{THIS} is equipped with (?:an? )?((?:(?! or | and ).)+)",
            part,
        )
        if not terms:
            raise NotUnderstood
        yield NeedsWargear(who(terms[1] or terms[2]), name_in(terms[3]), terms[3])


@grammar.form(rf"{THIS} cannot be attached to (?P<hosts>.+)")
def never_leads(said: re.Match[str]) -> Iterator[Clause]:
    yield NeverLeads(who(said["hosts"]))


@grammar.form(
    rf"(?:{THIS}|{EQUIPPED}|(?:the bearer|add|improve) (?:(?!\bif\b).)+ and,?"
    r"(?: (?:during|in) the declare battle formations step,?)?(?: the bearer| it)?) "
    r"(?:can(?: also)?|(?P<must>must)) be attached to (?P<hosts>.+?)(?: instead| as well)?"
)
def leads_one_more(said: re.Match[str]) -> Iterator[Clause]:
    if not (said["must"] and THE_ABOVE.search(said["hosts"])):
        yield Leads(who(said["hosts"]), provided=who(said["equipped"] or "any"))
    if said["must"]:
        yield MustAttach()


@grammar.form(
    r"if (?P<leaders>.+?) can (?:be attached to|lead) (?P<other>.+?),? (?:it|they|that \w+) "
    + TO_THIS_UNIT
)
@grammar.form(rf"(?P<leaders>.+?) that can (?:be attached to|lead) (?P<other>.+?) {TO_THIS_UNIT}")
def borrows_leaders(said: re.Match[str]) -> Iterator[Clause]:
    yield Admits(who(said["leaders"]), who(said["other"]))


@grammar.form(rf"(?P<leaders>.+?) {TO_THIS_UNIT}")
def admits_leaders(said: re.Match[str]) -> Iterator[Clause]:
    yield Admits(who(said["leaders"]))


@grammar.form(
    r"(?:if this unit (?:has a starting strength of|contains) (?P<strength>\d+)(?: models)?"
    r"(?: or more)?(?: models)?, )?(?:you can attach |this unit can have )?up to "
    rf"(?P<most>{NUMBER}) (?:leader|character)s?(?: units| models)? (?:can be )?(?:attached )?"
    r"to (?:it|this unit)"
    r"(?: instead of one)?(?:,? \(?(?:but only if|provided(?: that)?) (?:"
    r"(?:at least )?one of (?:those|them)(?: units| models)? is (?P<one_of>[^()]+)"
    r"|no more than one of (?:those|them)(?: units| models)? is (?P<only_one>[^()]+)"
    r"|(?P<distinct>(?:those leaders|they) are not duplicates.*))\)?)?"
)
def takes_more_leaders(said: re.Match[str]) -> Iterator[Clause]:
    yield TakesLeaders(
        number(said["most"]),
        int(said["strength"] or 0),
        who(said["one_of"]) if said["one_of"] else ANYONE,
        who(said["only_one"]) if said["only_one"] else None,
        bool(said["distinct"]),
    )


@grammar.form(
    rf"if {THIS} is not attached to [^,]+, it "
    r"(?:cannot be deployed|does not take part|is destroyed).*"
)
def is_lost_if_alone(said: re.Match[str]) -> Iterator[Clause]:
    yield MustAttach()


@grammar.form(r"you must attach (?P<leaders>.+) to this unit")
def needs_a_leader(said: re.Match[str]) -> Iterator[Clause]:
    yield NeedsLeader(who(said["leaders"]))


@grammar.form(
    rf"(?P<alone>if this unit is not an attached unit, )?{THIS} (?:can|(?P<must>must)) join "
    r"(?P<hosts>[^()]+?)(?: that is being led by (?P<leader>[^()]+?))?"
    r"(?: \([^()]+ cannot have more than one (?P<rivals>[^()]+?) joined to it"
    r"(?: and cannot have both (?P<both>[^()]+) joined to it)?\))?"
)
def joins_as_a_retinue(said: re.Match[str]) -> Iterator[Clause]:
    yield Retinue(who(said["hosts"]), who(said["leader"]) if said["leader"] else None)
    if said["must"]:
        yield MustAttach()
    if said["alone"]:
        yield TakesNoLeader()
    if said["rivals"]:
        yield from (NoTwins(), NotWith(who(said["rivals"])))
    if said["both"]:
        yield NotWith(who(said["both"]))


@grammar.form(
    r"this unit cannot join an attached unit, and only (?P<leaders>.+) can join a unit this unit "
    r"has joined"
)
def keeps_other_leaders_out(said: re.Match[str]) -> Iterator[Clause]:
    yield OnlyWith(who(said["leaders"]))
