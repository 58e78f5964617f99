"""The lists of units that a Leader may be attached to, however they are laid out."""

import re
from collections.abc import Iterator
from itertools import filterfalse

from rules.games.modern.reading.clauses import Clause, Leads, MustAttach, Retinue, Unread
from rules.games.modern.reading.grammar import LONGEST, THIS
from rules.games.modern.reading.who import ANYONE, NotUnderstood, Who, named, who

HEADING = re.compile(
    r"\b(?:can|may|(?P<must>must)) (?:only |also )?"
    r"(?:(?:be attached(?: to)?|attach to|lead|support|(?P<joins>join)) "
    r"(?:one of |any of )?(?:the )?following"
    r"(?: (?:bodyguard )?(?:units?|models?|datasheets?)\b(?:\(s\))?)?"
    r"(?:\s*[:;]|\.[^■]{0,300}?(?=■|\n-)|(?=\s*[\n■]| (?-i:[A-Z])))"
    r"|be attached to:)",
    re.IGNORECASE,
)
BULLET = r"■|(?:^|(?<=\s))-"
# Where a list ends, which a full stop does not always show.
PROSE = re.compile(
    r"\.(?!\s*\n ?[■-])(?:\s|$)"
    r"|\b(?:You|This|If|It|At the|In the|During|While|When|Note|An? \w+ (?:can|must))\s"
    r"|\n[^\n■-][^\n]{0,200}\b(?:can|cannot|must|may|is|are|has|have)\b"
)
CONDITION = re.compile(r"\b(?:if|while|unless|when|provided)\b", re.IGNORECASE)
EQUIPPED = rf"if {THIS} is (?P<equipped>equipped with [^,]+), {THIS}"


def lists_in(text: str) -> tuple[list[Clause], str]:
    """Its lists of bodyguards, and the rest of it."""
    found: list[Clause] = []
    prose = ""
    while heading := HEADING.search(text):
        before, _, subject = text[: heading.start()].rpartition(".")
        if "list of units" in subject:  # it changes another list, which is a form of its own
            prose, text = prose + text[: heading.end()], text[heading.end() :]
            continue
        after = text[heading.end() :]
        end = ending.start() if (ending := PROSE.search(after)) else len(after)
        prose, text = f"{prose}{before}. ", after[end:]
        found += clauses_under(subject.strip(), heading, after[:end])
    return found, prose + text


def clauses_under(subject: str, heading: re.Match[str], items: str) -> Iterator[Clause]:
    bodyguards, strange = listed_in(items)
    provided = bearer_in(subject)
    yield Retinue(bodyguards) if heading["joins"] else Leads(bodyguards, False, provided or ANYONE)
    if heading["must"]:
        yield MustAttach()
    yield from (Unread("attaching", f"It can be attached to {each}") for each in strange)
    if provided is None or not (bodyguards.sorts or strange):
        yield Unread("attaching", " ".join(f"{subject} {heading[0]}{items}".split()))


def bearer_in(subject: str) -> Who | None:
    """Whom the list is for. None on a condition that we do not follow."""
    if not CONDITION.search(subject):
        return ANYONE
    said = re.fullmatch(EQUIPPED, subject, re.IGNORECASE)
    try:
        return who(said["equipped"]) if said else None
    except NotUnderstood:
        return None


def listed_in(text: str) -> tuple[Who, list[str]]:
    """The items that we understand, and the others."""
    outside_brackets = rf"(?![^()]{{0,{LONGEST}}}\))"
    has_bullets = re.search(BULLET, text)
    if not has_bullets and re.search(f",{outside_brackets}", text):
        text = text.replace("\n", " ")
    parts = re.split(rf"(?:{BULLET}|[\n,;]){outside_brackets}", text)
    items = [it for each in parts if (it := re.sub(r"^(?:and|or) ", "", each.strip(" .:")))]
    if items and not has_bullets and " with " not in items[-1].lower():  # "A, B and C"
        items[-1:] = re.split(rf" (?:and|or) {outside_brackets}", items[-1])
    return named(list(filter(is_a_name, items))), list(filterfalse(is_a_name, items))


def is_a_name(item: str) -> bool:
    try:
        return len(item) < LONGEST and all(sort.run for sort in named([item]).sorts)
    except NotUnderstood:
        return False
