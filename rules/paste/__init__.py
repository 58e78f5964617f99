"""Reading a list out of pasted text: a forum post, BattleScribe's text export, or our own."""

from rules.paste.findings import Finding
from rules.paste.reading import Pasted, read_pasted

__all__ = ["Finding", "Pasted", "read_pasted"]
