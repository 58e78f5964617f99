"""What the data's authors have to say of a list, in their own words."""

from collections.abc import Iterator

from rules.engine.checks import Checks
from rules.engine.places import at, title, within
from rules.engine.problems import Problem
from rules.engine.remarks import Remark, remarks
from rules.engine.tree import Node, Roster
from rules.markup import unmarked

CODES = {"warning": "data.warning", "info": "data.note"}

check = Checks[Roster]()


@check("slots.forbidden", "A detachment breaks no rule that the data's authors wrote out")
@check("option.forbidden", "A unit breaks no rule that the data's authors wrote out")
@check("data.warning", "The data's authors have no warning about the list", "advice")
@check("data.note", "What the data's authors note about the list", "note")
def the_authors_are_content(roster: Roster) -> Iterator[Problem]:
    said: set[str] = set()
    for remark in remarks(roster) if roster.new_recruit else ():
        problem = as_problem(remark)
        if (key := f"{problem.unit} {problem.message}") not in said:
            said.add(key)
            yield problem


def as_problem(remark: Remark) -> Problem:
    holder, text = remark.holder, unmarked(remark.text) or "The data does not allow this"
    text += "" if text.endswith((".", "!", "?")) else "."
    if not isinstance(holder, Node):
        return Problem(CODES.get(remark.level, "slots.forbidden"), text, **within(holder))
    subject = holder.parent if isinstance(holder.parent, Node) else holder
    code = CODES.get(remark.level, "option.forbidden")
    return Problem(code, f"{title(subject)}: {text}", **at(holder))
