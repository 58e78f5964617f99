"""The one frozen schema that every reader yields, and all that `rules` knows of `codex`."""

from codex.schema.book import (
    POINTS,
    Book,
    BookLink,
    Category,
    CategoryLink,
    CostType,
    Entry,
    ForceEntry,
    FormatRule,
    Listing,
    ProfileType,
)
from codex.schema.codex import Codex, Pin, Shelf
from codex.schema.codex_rule import CodexRule
from codex.schema.errors import DataError
from codex.schema.info import Characteristic, Info, InfoGroup, InfoLink, Profile, Rule
from codex.schema.logic import (
    Aim,
    Association,
    Condition,
    ConditionGroup,
    Constraint,
    Modifier,
    Query,
    Repeat,
)
from codex.schema.option import Option
from codex.schema.points import read_points
from codex.schema.traits import Allegiance, Traits, Transport

__all__ = [
    "POINTS",
    "Aim",
    "Allegiance",
    "Association",
    "Book",
    "BookLink",
    "Category",
    "CategoryLink",
    "Characteristic",
    "Codex",
    "CodexRule",
    "Condition",
    "ConditionGroup",
    "Constraint",
    "CostType",
    "DataError",
    "Entry",
    "ForceEntry",
    "FormatRule",
    "Info",
    "InfoGroup",
    "InfoLink",
    "Listing",
    "Modifier",
    "Option",
    "Pin",
    "Profile",
    "ProfileType",
    "Query",
    "Repeat",
    "Rule",
    "Shelf",
    "Traits",
    "Transport",
    "read_points",
]
