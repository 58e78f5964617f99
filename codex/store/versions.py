"""Names for the code that derives things, so that better code reaches data already installed."""

import hashlib
from functools import cache
from pathlib import Path

from codex.schema import Pin

PACKAGE = Path(__file__).parents[1]
READING = ("schema/**/*.py", "readers/**/*.py", "errata/*.py")
INDEXING = (
    *READING,
    "index/*.py",
    "store/links.py",
    "../rules/games/**/*.py",
    "../rules/games/**/*.yaml",
)
SETTLING = (*READING, "store/settled.py", "../rules/**/*.py", "../rules/**/*.yaml")


@cache
def version_of(*patterns: str) -> str:
    files = sorted(file for pattern in patterns for file in PACKAGE.glob(pattern))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:32]


def reader_version() -> str:
    return version_of(*READING)


def index_version() -> str:
    return version_of(*INDEXING)


def rules_version() -> str:
    return version_of(*SETTLING)


def seal(pin: Pin) -> str:
    """A name for exactly these books, as today's code reads and checks them."""
    parts = (index_version(), pin.codex, pin.core, *pin.libraries)
    return hashlib.sha256(" ".join(parts).encode()).hexdigest()[:32]
