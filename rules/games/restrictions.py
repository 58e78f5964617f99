"""What a game adds to an event's rules. Their keys are in `EventRules`, the stored format."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from codex.schema import Codex, ForceEntry, Option
from rules.army.army import Army
from rules.engine.problems import Problem
from rules.events.event_rules import EventRules, Required

Topic = Literal["detachments", "units"]
Term = tuple[str, list[str]]  # a heading of the rules as a player reads them, and its lines


class Restriction(NamedTuple):
    """One question of the organiser's form."""

    key: str
    topic: Topic
    # "few" is a number from 0 to 3, and an "allowance" is such a number with names to choose from.
    kind: Literal["switch", "any of", "number", "few", "allowance"]
    label: str
    help: str = ""
    choices: Mapping[str, str] = {}
    least: int = 1
    plural: str = ""  # of an allowance, inside a sentence


class Restrictions(NamedTuple):
    questions: Sequence[Restriction]
    required: Mapping[Required, str]  # what else an entry may be asked to give
    terms: Callable[[EventRules], Iterable[Term]]
    # An organiser means a restriction for every entry, so this is asked of any game's army.
    problems: Callable[[Army, EventRules], Iterable[Problem]]
    bars: Callable[[Option, EventRules], bool] = lambda option, event: False  # for the picker
    # For the menus of detachments that stand by themselves.
    bars_kind: Callable[[Codex, ForceEntry, EventRules], bool] = lambda codex, kind, event: False


class Preset(NamedTuple):
    """A starting point for the organiser's form."""

    name: str
    about: str
    rules: EventRules


def cap(most: int | None) -> str:
    return "No limit" if most is None else f"At most {most}" if most else "None"
