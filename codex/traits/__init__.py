"""Settles what community data leaves unsaid: first from profiles and rules, then from our facts."""

from codex.traits.facts import army_of
from codex.traits.settle import settle

__all__ = ["army_of", "settle"]
