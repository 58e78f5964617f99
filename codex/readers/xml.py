"""Parsing users' XML with no entities, no network and bounded size."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from lxml import etree

from codex.readers.files import MEGABYTE, Source, check_size
from codex.schema import DataError

Element = etree._Element

MAX_TAGS = 500_000
MAX_ATTRIBUTES = 1_000_000
MAX_NUMBER = 1e9
SAFELY: dict[str, Any] = {"resolve_entities": False, "no_network": True, "load_dtd": False}


def check_extent(source: Source, tags: int = MAX_TAGS, attributes: int = MAX_ATTRIBUTES) -> None:
    check_size(source.name, len(source.content))
    if source.content.count(b"<") > tags:
        raise DataError(f"{source.name}: it has more than {tags:,} XML tags.")
    if source.content.count(b"=") > attributes:
        raise DataError(f"{source.name}: it has more than {attributes:,} XML attributes.")


def parse(source: Source) -> Element:
    check_extent(source)
    first_element(source)
    parser: etree.XMLParser = etree.XMLParser(
        remove_comments=True, remove_blank_text=True, **SAFELY
    )
    try:
        return etree.fromstring(source.content, parser)
    except etree.XMLSyntaxError as error:
        raise refusal(source, error) from error


def first_element(source: Source) -> Element:
    """The root with its attributes, from the start of the file alone."""
    parser = etree.XMLPullParser(events=("start",), **SAFELY)
    try:
        for start in range(0, min(len(source.content), MEGABYTE), 1024):
            parser.feed(source.content[start : start + 1024])
            for _, element in parser.read_events():
                if element.getroottree().docinfo.doctype:
                    raise DataError(f"{source.name}: {NO_DOCTYPE}")
                return element
    except etree.XMLSyntaxError as error:
        raise refusal(source, error) from error
    if len(source.content) > MEGABYTE:
        raise DataError(f"{source.name}: its first megabyte holds no whole XML tag.")
    raise DataError(f"{source.name}: the file is empty or cut off before its first XML element.")


NO_DOCTYPE = "it declares a DOCTYPE or entities, which BattleScribe files never do."


def refusal(source: Source, error: etree.XMLSyntaxError) -> DataError:
    if "Excessive depth" in error.msg:
        return DataError(f"{source.name}: its XML is nested more than 256 levels deep.")
    if "amplification" in error.msg:
        return DataError(f"{source.name}: {NO_DOCTYPE}")
    cause = error.msg.replace("\n", "")
    return DataError(f"{source.name}: the XML is broken or cut off: {cause}.")


def _local(tag: object) -> str:
    """A tag without its namespace; empty for a processing instruction."""
    return tag.rpartition("}")[2] if isinstance(tag, str) else ""


local: Callable[[object], str] = lru_cache(maxsize=1024)(_local)


def place(element: Element) -> str:
    """Its line or, where it came from JSON and has none, the names of what it is in."""
    if element.sourceline:
        return f"line {element.sourceline}"
    names = [
        name[:60] for each in (element, *element.iterancestors()) if (name := each.get("name"))
    ]
    return " > ".join(reversed(names[:5])) or "at its top"


def parts(element: Element) -> dict[str, Element]:
    """The child elements that hold anything, by name."""
    if not len(element):
        return {}
    # A slice is quicker than lxml's iterator.
    found = {local(child.tag): child for child in element[:] if len(child) or child.text}
    found.pop("", None)
    return found


def items(found: dict[str, Element], *names: str) -> list[Element]:
    """The members of these collections, which are taken out of `found`."""
    members: list[Element] = []
    for name in names:
        if name in found:
            members += found.pop(name).iterchildren(etree.Element)
    return members


def text(found: dict[str, Element], name: str) -> str:
    element = found.pop(name, None)
    return "" if element is None else element.text or ""


def flag(element: Element, name: str) -> bool:
    return element.get(name) in ("true", "1", "True")


def number(element: Element, name: str, default: float = 0) -> float:
    written = element.get(name)
    if not written:
        return default
    try:
        value = float(written)
    except ValueError:
        value = math.nan
    if not abs(value) <= MAX_NUMBER:
        where = f"{place(element)}, <{local(element.tag)}>"
        raise DataError(f'{where}: {name}="{written[:40]}" is not a usable number.')
    return value
