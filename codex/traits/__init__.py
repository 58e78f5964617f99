"""Settles what community data leaves unsaid: first from profiles and rules, then from our facts."""

from codex.schema import Army, Book, Option, Traits


def army_of(book: Book, core: Book) -> Army:
    if book.army:
        return book.army
    name = core.listing.name
    return Army(edition="6e" if "6th" in name else "7e" if "7th" in name else "")


def settle(option: Option) -> Traits:
    return Traits(unit=option.top_level, models=int(option.kind == "model"))
