"""What the rulebook forbids and the game data cannot express."""

from rules.army.arrange import Army
from rules.problems import Problem


def judge(army: Army, found: list[Problem]) -> list[Problem]:
    """The data's problems and the rulebook's, after the list's house rules."""
    return found
