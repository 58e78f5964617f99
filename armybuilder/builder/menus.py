"""Drop-down menus, each of whose entries stands for an edit."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from rules.army.orders import Choice
from rules.lists.edits import Edit
from rules.options.errands import Errand

SENTENCE_END = re.compile(r"(?<=[a-z\d)”]{2})\. (?=[A-Z])")

# A menu is as wide as its longest line. The whole refusal shows once it is chosen.
LONGEST_REFUSAL = 100


class MenuItem(NamedTuple):
    edits: str
    text: str
    chosen: bool = False


class Menu(NamedTuple):
    id: str
    label: str
    legal: list[MenuItem]
    illegal: Sequence[MenuItem] = ()
    detail: str = ""  # of what is chosen


def as_json(*edits: Edit | Errand) -> str:
    return msgspec.json.encode(edits).decode()


def gist(reason: str) -> str:
    """A phone cuts a menu's entries short, so each has only the cause, which its label leads to."""
    sentence = SENTENCE_END.split(reason)[0].removesuffix(".")
    refusal, _, cause = sentence.partition(": ")
    return cause if cause and " cannot " in refusal else sentence


def entry(choice: Choice) -> MenuItem:
    """The chosen one's particulars show below the menu, where there is room for them."""
    remark = "" if choice.chosen else gist(choice.reason) or choice.detail
    if not choice.legal and len(remark) > LONGEST_REFUSAL:
        remark = f"{remark[: LONGEST_REFUSAL - 1].rsplit(maxsplit=1)[0]} …"
    text = f"{choice.label} — {remark}" if remark else choice.label
    return MenuItem(as_json(choice.edit), text, choice.chosen)


def menu(id: str, label: str, choices: list[Choice]) -> Menu:
    legal = [entry(choice) for choice in choices if choice.legal]
    if not any(choice.chosen for choice in choices):
        legal.insert(0, MenuItem(as_json(), "Choose …", chosen=True))
    illegal = [entry(choice) for choice in choices if not choice.legal]
    detail = next((choice.detail for choice in choices if choice.chosen), "")
    return Menu(id, label, legal, illegal, detail)
