"""Leaders, Support units, their bodyguards, and the retinues that join them."""

import re
from collections.abc import Iterator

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
    Unread,
)
from rules.games.modern.reading.deploying import abilities_in
from rules.games.modern.reading.grammar import LONGEST, NUMBER, THIS, Grammar, number
from rules.games.modern.reading.who import ANYONE, NotUnderstood, Who, name_in, named, who

Said = re.Match[str]

HEADING = re.compile(
    rf"{THIS} (?:(?:can|(?P<must>must)) (?:only )?(?:be attached to|attach to|lead|support)"
    r"|(?:can|(?P<must_join>must)) (?P<joins>join)) (?:one of |any of )?the following"
    r"(?: (?:bodyguard )?(?:units?|models?|datasheets?)(?:\(s\))?)?"
    r"(?:\s*:|\.[^■•]{0,300}?(?=[■•]|\n-)|(?=\s*[\n■•]))",
    re.IGNORECASE,
)
BULLET = r"[■•▪◼●]|(?:^|(?<=\s))-"
# Where a list ends, which a full stop does not always show.
PROSE = re.compile(
    r"\.(?:\s|$)|\b(?:You|This|If|It|At the|In the|During|While|When|Note|An? \w+ (?:can|must))\s"
    r"|\n[^\n■•-][^\n]{0,200}\b(?:can|cannot|must|may|is|are|has|have)\b"
)
THE_ABOVE = re.compile(
    r"(?i)\babove\b|\bit can lead\b|^(?:to )?a (?:bodyguard )?unit$|\bthese units"
)

grammar = Grammar(
    "attaching",
    r"\b(?:can|cannot|must|may)(?: \w+)? (?:be attached|attach|join|be joined|lead|be led)\b"
    r"|already (?:been|be) attached|\b(?:two|more than one|second|additional) leader"
    r"|\bcannot have .{0,80}(?:attached|joined)",
)


def lists_in(text: str) -> tuple[list[Clause], str]:
    """Its lists of bodyguards, and the rest of it."""
    found: list[Clause] = []
    prose = ""
    while heading := HEADING.search(text):
        before, after = text[: heading.start()], text[heading.end() :]
        end = ending.start() if (ending := PROSE.search(after)) else len(after)
        prose, text = f"{prose}{before.rpartition('.')[0]}. ", after[end:]
        bodyguards, strange = listed_in(after[:end])
        found.append(Retinue(bodyguards) if heading["joins"] else Leads(bodyguards))
        found += [MustAttach()] * bool(heading["must"] or heading["must_join"])
        found += (Unread("attaching", f"It can be attached to {each}") for each in strange)
        if not bodyguards.sorts and not strange:
            found.append(Unread("attaching", heading[0]))
    return found, prose + text


def listed_in(text: str) -> tuple[Who, list[str]]:
    """The items that we understand, and the others."""
    if not re.search(BULLET, text) and "," in text:
        text = text.replace("\n", " ")
    items = re.split(rf"(?:{BULLET}|[\n,;])(?![^()]{{0,{LONGEST}}}\))", text)
    good, strange = list[str](), list[str]()
    for item in filter(None, (re.sub(r"^(?:and|or) ", "", it.strip(" .:")) for it in items)):
        try:
            is_a_name = len(item) < LONGEST and all(it.run for it in named([item]).sorts)
        except NotUnderstood:
            is_a_name = False
        (good if is_a_name else strange).append(item)
    return named(good), strange


def bodyguards_in(phrase: str) -> Who:
    return ANYONE if not phrase or THE_ABOVE.search(phrase) else who(phrase)


grammar.ignore(
    r"if (?:you do|it does|it is|they are),? and (?:that|this)(?: bodyguard)? unit is destroyed.*",
    r"if (?:it|this) is not possible.* does not take part in the battle.*",
    r"(?:if (?:it does|you do), )?(?:until the end of the battle, )?(?:every model in )?this \w+ "
    r"(?:then )?counts as (?:being )?part of th.*",
)


@grammar.form(
    r"(?:if it is (?P<provided>.+?), )?(?:.*\b)?(?P<verb>replace|change|add)\b[^:,]* list of "
    r"units "
    rf"{THIS} can be attached to:(?P<list>.+)"
)
def changes_its_list(said: Said) -> Iterator[Clause]:
    bodyguards, strange = listed_in(said["list"])
    if strange:
        raise NotUnderstood
    yield Leads(bodyguards, said["verb"].lower() != "add", who(said["provided"] or "any"))
    yield from (Gains(each, "itself") for each in abilities_in(said[0]))


@grammar.form(
    rf"(?:you (?:can|(?P<must>must)) attach {THIS}|{THIS} (?:can|(?P<must_be>must)) be attached) "
    r"(?:to )?(?P<hosts>.*?),? even if (?P<several>one or more )?(?P<others>.+?) "
    r"(?:has|have|is|are) already (?:been )?attached(?: to (?:it|that unit|them))?"
    r"(?:,? \(?(?:but )?(?P<twins>[^()]*\b(?:cannot|never)\b[^()]*\b(?:two|more than one|same)\b"
    r"[^()]*)\)?)?"
)
def joins_another_leader(said: Said) -> Iterator[Clause]:
    hosts = bodyguards_in(said["hosts"])
    yield Beside(who(said["others"]), hosts, several=bool(said["several"]))
    if said["twins"]:
        yield NoTwins()
    if said["must"] or said["must_be"]:
        yield from (MustAttach(), *([Leads(hosts)] if hosts is not ANYONE else []))


@grammar.form(
    r"(?:you cannot attach|a unit (?:cannot|can never) have) (?:more than one of the same leader"
    r"|two of the same leader).*"
)
def not_beside_its_twin(said: Said) -> Iterator[Clause]:
    yield NoTwins()


@grammar.form(rf"{THIS} (?:cannot|can only) be attached to .+ (?:unless|if) it is equipped with .+")
def needs_wargear(said: Said) -> Iterator[Clause]:
    for part in re.split(r"(?i),? and (?:it )?(?=cannot|can only)", said[0]):
        terms = re.fullmatch(
            r"(?i).*?(?:cannot be attached to (.+) unless|can only be attached to (.+) if) it is "
            r"equipped with (?:an? )?((?:(?! or | and ).)+)",
            part,
        )
        if not terms:
            raise NotUnderstood
        yield NeedsWargear(who(terms[1] or terms[2]), name_in(terms[3]), terms[3])


@grammar.form(rf"{THIS} cannot be attached to (?P<hosts>.+)")
def never_leads(said: Said) -> Iterator[Clause]:
    yield NeverLeads(who(said["hosts"]))


@grammar.form(
    rf"(?:{THIS}|the bearer (?:has|gains) the [\w ]+ keyword and,? (?:during|in) the declare "
    r"battle "
    r"formations step,(?: the bearer| it)?) (?:can(?: also)?|(?P<must>must)) be attached to "
    r"(?P<hosts>.+?)(?: instead| as well)?"
)
def leads_one_more(said: Said) -> Iterator[Clause]:
    if not (said["must"] and THE_ABOVE.search(said["hosts"])):
        yield Leads(who(said["hosts"]))
    if said["must"]:
        yield MustAttach()


@grammar.form(
    r"if (?P<leaders>.+?) can be attached to (?P<other>.+?), (?:it|that \w+) can (?:also |"
    r"instead )?"
    r"be attached to this unit(?: instead| as well)?"
)
def borrows_leaders(said: Said) -> Iterator[Clause]:
    yield Admits(who(said["leaders"]), who(said["other"]))


@grammar.form(r"(?P<leaders>.+?) can (?:also )?be attached to this unit")
def admits_leaders(said: Said) -> Iterator[Clause]:
    yield Admits(who(said["leaders"]))


@grammar.form(
    r"(?:if this unit (?:has a starting strength of|contains) (?P<strength>\d+)(?: models)?"
    r"(?: or more)?(?: models)?, )?(?:you can attach|this unit can have) up to "
    rf"(?P<most>{NUMBER}) (?:leader|character)s?(?: units| models)? (?:attached )?to (?:it|"
    r"this unit)"
    r"(?: instead of one)?(?:,? \(?(?:but only if|provided(?: that)?) (?:"
    r"(?:at least )?one of (?:those|them)(?: units| models)? is (?P<one_of>[^()]+)"
    r"|no more than one of (?:those|them)(?: units| models)? is (?P<only_one>[^()]+)"
    r"|(?P<distinct>(?:those leaders|they) are not duplicates.*))\)?)?"
)
def takes_more_leaders(said: Said) -> Iterator[Clause]:
    yield TakesLeaders(
        number(said["most"]),
        int(said["strength"] or 0),
        who(said["one_of"]) if said["one_of"] else ANYONE,
        who(said["only_one"]) if said["only_one"] else None,
        bool(said["distinct"]),
    )


@grammar.form(
    rf"if {THIS} is not attached to [^,]+, it (?:cannot be deployed|does not take part).*"
)
def is_lost_if_alone(said: Said) -> Iterator[Clause]:
    yield MustAttach()


@grammar.form(r"you must attach (?P<leaders>.+) to this unit")
def needs_a_leader(said: Said) -> Iterator[Clause]:
    yield NeedsLeader(who(said["leaders"]))


@grammar.form(
    rf"(?P<alone>if this unit is not an attached unit, )?{THIS} (?:can|(?P<must>must)) join "
    r"(?P<hosts>[^()]+?)(?: that is being led by (?P<leader>[^()]+?))?"
    r"(?: \([^()]+ cannot have more than one (?P<rivals>[^()]+?) joined to it"
    r"(?: and cannot have both (?P<both>[^()]+) joined to it)?\))?"
)
def joins_as_a_retinue(said: Said) -> Iterator[Clause]:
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
def keeps_other_leaders_out(said: Said) -> Iterator[Clause]:
    yield OnlyWith(who(said["leaders"]))
