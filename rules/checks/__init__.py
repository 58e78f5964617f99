"""The game data's verdicts on a list, as sentences for a player."""
