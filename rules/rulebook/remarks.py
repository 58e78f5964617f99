"""What every share page and print must say about a list, legal or not."""

from rules.army.arrange import Army
from rules.army.flyers import CONSENT
from rules.problems import Problem
from rules.rulebook.house_rules import house_rule_notes, weigh
from rules.rulebook.units import statements


def remark_notes(army: Army) -> list[Problem]:
    notes = list(statements(army))
    if army.roster.army_list.flyer_rules:
        notes.append(Problem("option.flyer_rules", CONSENT))
    return [*homebrew_notes(army), *house_rule_notes(army), *weigh(army, notes)]


def homebrew_notes(army: Army) -> list[Problem]:
    books = (book.listing for force in army.roster.all_forces for book in force.codex.books)
    names = ", ".join(dict.fromkeys(each.name for each in books if each.homebrew))
    message = f"This list uses rules that a player wrote: {names}."
    return [Problem("data.homebrew", message, "note")] if names else []


def remarks(army: Army) -> list[str]:
    """House rules, what the player stated, and the optional Flyer rules. Each is also a note
    among the list's problems, in the same words, so a page that shows both can show it once."""
    return [note.message for note in remark_notes(army)]
