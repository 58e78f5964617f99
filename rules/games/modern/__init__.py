"""Warhammer 40,000, 10th and 11th edition. docs/modern.md says how their rules are read."""

from rules.games.modern.game import Modern

GAMES = (
    Modern("10e", "10th edition", "BSData/wh40k-10e"),
    Modern("11e", "11th edition", "BSData/wh40k-11e"),
)
