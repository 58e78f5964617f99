"""Warhammer 40,000, 10th and 11th edition. docs/modern.md says how their rules are read."""

from rules.games.modern.editions import EDITIONS
from rules.games.modern.game import Modern

GAMES = tuple(map(Modern, EDITIONS))
