"""What a text asks of a unit."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from codex.schema import Option
from rules.engine.limits import bounds
from rules.engine.tree import Node
from rules.formats.paste.lines import Line
from rules.formats.paste.outline import Tie
from rules.formats.paste.phrases import Phrase


@dataclass(eq=False)
class Want:
    """An option that the text asks for. One with no name stands for some models: "2 with ..."."""

    phrase: Phrase
    line: Line
    name: str
    asker: Node  # stands for it, to ask what it offers
    within: "Want | None" = None
    parts: list["Want"] = field(default_factory=list)
    bearers: "Want | None" = None  # the models that carry it, where it is no option of theirs
    implied: bool = False  # by the unit's name
    mastery: int = 0
    opened: bool = False  # a list of its own parts has begun
    leads_line: bool = False
    is_idle: bool = True  # no name follows it on its line
    may_be_for_all: bool = False  # though only one was given it
    remarks: list[tuple[Line, str | Tie]] = field(default_factory=list)
    nodes: list[Node] = field(default_factory=list)  # once it is placed

    @property
    def option(self) -> Option:
        return self.asker.option

    @property
    def is_model(self) -> bool:
        return bool(self.name and self.option.traits.models and not self.option.traits.unit)

    @property
    def is_many(self) -> bool:
        return not self.name or (self.is_model and bounds(self.asker)[1] > 1)

    def walk(self) -> Iterator["Want"]:
        for part in self.parts:
            yield part
            yield from part.walk()
