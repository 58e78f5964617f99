"""Reading a list out of pasted text. docs/pasting.md says how."""

from rules.formats.paste.books import book_key
from rules.formats.paste.findings import Doubt, Finding
from rules.formats.paste.reading import Pasted, read_pasted

__all__ = ["Doubt", "Finding", "Pasted", "book_key", "read_pasted"]
