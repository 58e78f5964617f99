"""What a game that works out odds is asked, and the plain shapes of its answers."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from rules.army.army import Army
from rules.army.unit import Unit

Asked = Mapping[str, Any]  # the answers to its questions, by key


class Question(NamedTuple):
    """The type of `usual` is that of an answer: a switch, a number, or one of the choices."""

    key: str
    label: str
    usual: bool | float | str
    choices: Mapping[str, str] = {}
    most: int = 0  # of a number


class StockTarget(NamedTuple):
    name: str
    profile: str


class Foe(NamedTuple):
    """A unit of an opponent's list."""

    army: Army
    unit: Unit


class Loss(NamedTuple):
    """On average."""

    mean: float  # in the game's measure of harm
    share: float  # of the whole target


class Losses(NamedTuple):
    by_target: Mapping[str, Loss]
    notes: Sequence[str] = ()  # where the data leaves us guessing


class Chances(NamedTuple):
    title: str
    axis: str
    by_result: Mapping[str, float]


class Figure(NamedTuple):
    value: float
    label: str
    is_chance: bool = False


class Answer(NamedTuple):
    target: StockTarget  # as it was taken
    figures: Sequence[Figure]
    charts: Sequence[Chances]
    columns: Sequence[str]
    weapons: Sequence[Sequence[str]]  # a row for each
    unmodelled: Sequence[str]  # rules that the figures leave out
    notes: Sequence[str]
    idle: Sequence[str] = ()  # weapons that do not attack as things stand


class Worth(NamedTuple):
    """What an option would add to a unit."""

    selection: str
    entry: str
    brief: str
    text: str


class Glance(NamedTuple):
    losses: Mapping[str, Mapping[str, Loss]]  # under a heading for each way to attack, by target
    options: Sequence[Worth]
    unmodelled: Sequence[str] = ()
    notes: Sequence[str] = ()


class Odds(Protocol):
    """A method raises `DataError` for what it cannot work out."""

    harm: str  # what a target loses
    questions: Sequence[Question]
    targets: Mapping[str, StockTarget]
    usual_target: str

    def answer(self, army: Army, unit: Unit, target: str | Foe, asked: Asked) -> Answer: ...

    def losses(self, army: Army, unit: Unit, asked: Asked) -> Losses:
        """Of each stock target."""

    def tests(self, army: Army, unit: Unit) -> Iterable[tuple[str, float]]:
        """The chance that the unit passes each."""

    def rolls(self, army: Army, unit: Unit) -> Iterable[Chances]: ...

    def glance(self, army: Army, unit: Unit) -> Glance: ...
