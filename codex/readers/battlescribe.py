"""What all of BattleScribe's data formats have in common."""

from typing import Any

from codex.readers.files import BOOK_ROOTS
from codex.readers.xml import Element, flag, local
from codex.schema import CategoryLink, DataError, Listing

NO_CATEGORY = "(No Category)"


def listing(root: Element, file_name: str) -> Listing:
    tag = local(root.tag)
    if tag not in BOOK_ROOTS:
        raise DataError(f"it holds a <{tag}>, not a BattleScribe game system or catalogue.")
    core = tag == "gameSystem"
    for needed in ("id",) if core else ("id", "gameSystemId"):
        if not root.get(needed):
            raise DataError(f"its <{tag}> has no {needed}.")
    return Listing(
        id=root.get("id", ""),
        name=root.get("name", "").strip() or file_name,
        system=root.get("id" if core else "gameSystemId", ""),
        file_name=file_name,
        revision=root.get("revision", ""),
        core=core,
        library=flag(root, "library"),
        format=root.get("battleScribeVersion", "2.03"),
        authors=root.get("authorName", ""),
    )


def shared_roles(root: Element, collection: str, attribute: str) -> dict[str, str]:
    """Before format 2.01, a top-level link that names no role has its target's."""
    entries = root.iterfind(f"{{*}}{collection}/*")
    return {entry.get("id", ""): role for entry in entries if (role := entry.get(attribute))}


def role_of(element: Element, attribute: str, shared: dict[str, str]) -> tuple[CategoryLink, ...]:
    role = element.get(attribute) or shared.get(element.get("targetId", ""), NO_CATEGORY)
    return () if role == NO_CATEGORY else (CategoryLink(id="", target=role, primary=True),)


def described(element: Element) -> dict[str, Any]:
    get = element.get
    return {
        "id": get("id", ""),
        "name": get("name", "").strip(),
        "hidden": get("hidden") == "true",
        "publication": get("publicationId") or get("book", ""),
        "page": get("page", ""),
    }
