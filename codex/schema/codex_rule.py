"""What a codex says about building an army, as data. docs/codex-rules.md is the guide."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from codex.schema import phrases
from codex.schema.record import Record

FEW = Meta(max_length=50)
Names = Annotated[tuple[str, ...], FEW]

EVERY_DETACHMENT = "every detachment"  # what brings a rule of the whole codex

Must = Literal[
    "",
    "start in reserve",
    "deep strike",
    "outflank",
    "infiltrate",
    "deploy together",
    "start embarked",
    "join the same unit",
    "join different units",
    "be alike",
    "differ",
    "be the warlord",
]
Cannot = Literal[
    "start in reserve",
    "deep strike",
    "outflank",
    "infiltrate",
    "embark",
    "join",
    "be joined",
    "be taken",
    "be compulsory",
    "be primary",
    "be the warlord",
]

VERBS = (
    *("grants", "must", "cannot", "joins_only", "must_join", "joined_only_by", "starts_aboard"),
    *("never_aboard", "needs", "at_most", "takes", "role", "may_be", "may"),
)
RECORDS = ("enforced_by", "ignored", "unchecked")


def spaced(field: str) -> str:
    return field.replace("_", " ").strip()


class CodexRule(Record, frozen=True, kw_only=True, forbid_unknown_fields=True, rename=spaced):
    rule: Names  # as the data prints it
    says: Names = ()  # a few words of each sentence that this answers for
    of: Names = ()  # what brings it. Without, whatever prints it
    edition: str = ""
    book: str = ""
    support: Literal["data", "public", "well known", "recall"] = "data"

    # Which units, and when
    in_: Literal["", "unit", "party", "formation", "detachment", "army"] = ""
    units: Names = ()
    except_: Names = ()
    up_to: str = ""
    while_: Names = ()
    unless: Names = ()

    # One verb
    grants: Names = ()
    must: Must = ""
    cannot: Annotated[tuple[Cannot, ...], FEW] = ()
    joins_only: Names = ()
    must_join: Names = ()
    joined_only_by: Names = ()
    starts_aboard: Names = ()
    never_aboard: Names = ()
    needs: Names = ()
    at_most: str = ""
    takes: Literal["", "no slot", "half a slot", "a third of a slot"] = ""
    role: str = ""
    may_be: str = ""
    may: Literal["", "start on the table", "be the warlord"] = ""

    # Or a record of why it has none
    enforced_by: Literal["", "data", "traits", "rulebook"] = ""
    ignored: str = ""
    unchecked: str = ""

    def __post_init__(self) -> None:
        said = [f'"{spaced(key)}"' for key in (*VERBS, *RECORDS) if getattr(self, key)]
        if not self.rule:
            raise ValueError('a codex rule needs "rule".')
        if not said:
            keys = ", ".join(map(spaced, (*VERBS, *RECORDS)))
            raise ValueError(f"a codex rule says one of: {keys}.")
        if len(said) > 1:
            raise ValueError(f"a codex rule has one verb, and this has {' and '.join(said)}.")
        if self.up_to and not self.gives:
            raise ValueError('"up to" goes with "grants", "takes", "role", "may be" or "may".')
        if self.up_to and phrases.allowance(self.up_to).of_models:
            raise ValueError('"up to" counts units, not models.')
        list(self.terms())  # a phrase that cannot be read fails here

    @property
    def is_record(self) -> bool:
        return bool(self.enforced_by or self.ignored or self.unchecked)

    @property
    def gives(self) -> bool:
        """It allows something, where the other verbs forbid."""
        return bool(self.grants or self.takes or self.role or self.may_be or self.may)

    @property
    def is_sure(self) -> bool:
        return self.support != "recall"

    def terms(self) -> Iterator[tuple[str, phrases.Criterion]]:
        """Those of all its phrases, each with its phrase."""
        hosts = self.joins_only + self.must_join + self.joined_only_by
        picking = self.units + self.except_ + hosts + self.starts_aboard + self.never_aboard
        read = [
            *((it, phrases.selector(it)) for it in picking),
            *(
                (it, phrases.requirement(it).selector)
                for it in self.while_ + self.unless + self.needs
            ),
            *((it, phrases.allowance(it).per) for it in (self.up_to, self.at_most) if it),
        ]
        return ((phrase, term) for phrase, found in read for terms in found for term in terms)
