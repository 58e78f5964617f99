"""From the text of an ability to the clauses that bear on building an army.

The data changes every month, so nothing here knows a unit by name. Each topic's module lists the
forms of sentence that it understands. A sentence on one of those topics in any other form becomes
`Unread`, and the player is told of it.
"""

import re
from functools import lru_cache

from rules.games.modern.reading import (
    attaching,
    bodyguards,
    carrying,
    commanding,
    deploying,
    mustering,
)
from rules.games.modern.reading.clauses import Clause, Leads, Unread
from rules.games.modern.reading.grammar import plain, sentences

GRAMMARS = [it.grammar for it in (attaching, carrying, commanding, deploying, mustering)]
# Nearly every text has none of these, and is not read further.
OF_INTEREST = re.compile(
    r"attach|\bjoin|\blead\b|\bled\b|transport|embark|space|warlord|enhancement|reserve|include"
    r"|deep.strike|infiltrators|split|capacity|cannot contain|\bonly\.",
    re.IGNORECASE,
)


@lru_cache(maxsize=8192)
def read(text: str) -> tuple[Clause, ...]:
    if not OF_INTEREST.search(text := plain(text)):
        return ()
    lists, prose = bodyguards.lists_in(text)
    said = [(each, understood(each)) for each in sentences(carrying.joined_up(prose))]
    is_capacity = any(carrying.CAPACITY.search(sentence) for sentence, _ in said)
    found = list(lists)
    for sentence, clauses in said:
        if clauses is not None:
            found += clauses
        elif is_capacity:  # every sentence of a transport's or a Leader's ability matters
            found.append(Unread("embarking", sentence))
        elif unread := not_understood(sentence):
            found.append(unread)
        elif any(isinstance(each, Leads) for each in lists):
            found.append(Unread("attaching", sentence))
    return mustering.within_their_alliance(found, text)


def understood(sentence: str) -> list[Clause] | None:
    readings = (grammar.read(sentence) for grammar in GRAMMARS)
    return next((each for each in readings if each is not None), None)


def not_understood(sentence: str) -> Unread | None:
    topics = (grammar.topic for grammar in GRAMMARS if grammar.bears_on(sentence))
    return next((Unread(topic, sentence) for topic in topics), None)
