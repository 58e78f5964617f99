"""What a player should look over in a pasted list, and what they must settle."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from rules.formats.paste.effort import TooMuch
from rules.formats.paste.lines import Line

MAX_FINDINGS = 500
LONGEST_CORRECTED = 500  # characters of a line, which each correction repeats


@dataclass(frozen=True)
class Finding:
    kind: Literal["unplaced", "guessed", "price"]  # only what is unplaced is missing from the list
    line: int
    message: str
    corrections: tuple[tuple[str, str], ...] = ()  # a name that may be meant, and the line with it


class PossibleAnswer(NamedTuple):
    value: str
    label: str
    points: float | None = None  # what it adds to the army, where that is known


@dataclass(frozen=True)
class Doubt:
    """Readings that the evidence does not tell apart. Until it is answered, the first stands in."""

    key: str
    line: int  # nought for one about the whole text
    question: str
    choices: tuple[PossibleAnswer, ...]
    answer: str = ""


def guessed(line: Line, typed: str, meant: str) -> Finding:
    return Finding("guessed", line.number, f'"{typed}" is taken to be {meant}.')


def unplaced(line: Line, message: str, typed: str = "", near: Iterable[str] = ()) -> Finding:
    retypable = typed and typed in line.written and len(line.written) <= LONGEST_CORRECTED
    names = near if retypable else ()
    corrections = tuple((name, line.written.replace(typed, name, 1)) for name in names)
    return Finding("unplaced", line.number, message, corrections)


def struck(line: Line) -> Finding:
    """It may be a unit whose wargear stands below it, so to leave it out is not enough."""
    return unplaced(line, "What is struck through is left out. Delete it, or take the marks off.")


def mispriced(line: Line, what: str, ours: float, stated: float) -> Finding:
    return Finding("price", line.number, f"{what} comes to {ours} points here, not {stated}.")


class Findings:
    def __init__(self, answers: Mapping[str, str]) -> None:
        self.answers = answers
        self.all: list[Finding] = []
        self.doubts: list[Doubt] = []

    def add(self, *findings: Finding) -> None:
        self.all += findings
        if len(self.all) + len(self.doubts) > MAX_FINDINGS:
            raise TooMuch

    def ask(self, line: Line, question: str, choices: Sequence[PossibleAnswer]) -> int:
        """The place of the player's choice among these, or else of the first."""
        key = f"{line.number}-{sum(each.line == line.number for each in self.doubts)}"
        values, given = [each.value for each in choices], self.answers.get(key, "")
        answer = given if given in values else ""
        self.doubts.append(Doubt(key, line.number, question, tuple(choices), answer))
        self.add()
        return values.index(answer) if answer else 0
