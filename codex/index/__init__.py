"""What is derived from a revision: its rows for searching and browsing, and its warnings."""

from codex.index.rows import build, clear

__all__ = ["build", "clear"]
