"""Edits are pure functions from list to list."""

from rules.edits.apply import Outcome, apply
from rules.edits.commands import Edit, read_edit

__all__ = ["Edit", "Outcome", "apply", "read_edit"]
