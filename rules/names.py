PUNCTUATION = str.maketrans("‘’“”–—", "''\"\"--")


def plain(name: str) -> str:
    """For comparing: without regard to case, spacing or the shape of quotes and dashes."""
    return " ".join(name.translate(PUNCTUATION).casefold().split())
