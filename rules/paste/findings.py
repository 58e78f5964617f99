"""What a player should look over in a pasted list."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from rules.paste.lines import Line, without_prices


@dataclass(frozen=True)
class Finding:
    kind: Literal["unplaced", "guessed", "price"]  # only what is unplaced is missing from the list
    line: int
    message: str
    corrections: tuple[tuple[str, str], ...] = ()  # a name that may be meant, and the line with it


class Findings:
    def __init__(self) -> None:
        self.all: list[Finding] = []

    def guessed(self, line: Line, typed: str, meant: str) -> None:
        self.all.append(Finding("guessed", line.number, f'"{typed}" is taken to be {meant}.'))

    def unplaced(self, line: Line, message: str, typed: str = "", near: Iterable[str] = ()) -> None:
        typed = without_prices(typed)
        names = near if typed and typed in line.written else ()
        corrections = tuple((name, line.written.replace(typed, name, 1)) for name in names)
        self.all.append(Finding("unplaced", line.number, message, corrections))

    def price(self, line: Line, message: str) -> None:
        self.all.append(Finding("price", line.number, message))
