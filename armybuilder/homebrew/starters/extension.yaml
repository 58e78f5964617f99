codex: $codex
system: $system
# An extended codex lends its units, wargear and rules, which this file may then name.
extends: $extends

units:
  Champion:
    role: $role
    points: 50
    $figures
    rules: Against the Odds

rules:
  Against the Odds: Once a game, this model may re-roll one die.
