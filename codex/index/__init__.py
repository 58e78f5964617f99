"""What is derived from a revision: its rows for searching and browsing, and its warnings."""

from codex.index.rows import build

__all__ = ["build"]
