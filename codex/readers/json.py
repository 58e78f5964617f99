"""New Recruit's JSON, read into the elements that the same file has in XML."""

import json
import re
from collections import Counter
from functools import lru_cache
from typing import Any

from lxml import etree

from codex.readers import xml
from codex.readers.files import Source, check_size
from codex.readers.xml import Element
from codex.schema import DataError

Object = dict[str, Any]

MAX_LEVELS = 256  # as libxml2 allows
MAX_KEYS = 200  # in one object: lxml searches all its attributes to add one
TEXT = "$text"
TEXT_ELEMENTS = ("description", "comment", "readme", "customNotes")
NOT_IN_A_NAME = re.compile(r"^[^A-Za-z_]|[^\w.-]|^$", re.ASCII)
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
TOO_DEEP = f"its JSON is nested more than {MAX_LEVELS} levels deep."


def check_extent(
    source: Source, tags: int = xml.MAX_TAGS, attributes: int = xml.MAX_ATTRIBUTES
) -> None:
    check_size(source.name, len(source.content))
    if source.content.count(b"{") + source.content.count(b"[") > tags:
        raise DataError(f"{source.name}: it has more than {tags:,} JSON objects and lists.")
    if source.content.count(b",") > attributes:
        raise DataError(f"{source.name}: it has more than {attributes:,} JSON values.")


def parse(source: Source) -> Element:
    return element_of(source, *document(source))


def first_element(source: Source) -> Element:
    """The root with its attributes alone. They may come last, so the whole file is read."""
    tag, keys = document(source)
    return element_of(source, tag, {k: v for k, v in keys.items() if not isinstance(v, list)})


def document(source: Source) -> tuple[str, Object]:
    """The root's name and keys. Numbers stay as they are spelt, as they do in XML."""
    check_extent(source)
    try:
        data = json.loads(
            source.content,
            parse_int=str,
            parse_float=str,
            parse_constant=str,
            object_pairs_hook=without_twins,
        )
    except UnicodeDecodeError as error:
        raise DataError(f"{source.name}: this is not plain text. Save it as UTF-8.") from error
    except ValueError as error:
        raise DataError(f"{source.name}: the JSON is broken or cut off: {error}.") from error
    except RecursionError as error:
        raise DataError(f"{source.name}: {TOO_DEEP}") from error
    if not (tag := source.json_root) or not isinstance(data.get(tag), dict):
        raise DataError(f'{source.name}: its JSON holds no "gameSystem" or "catalogue".')
    return tag, data[tag]


def without_twins(pairs: list[tuple[str, Any]]) -> Object:
    """Python would keep the last of two equal keys, and lose the first in silence."""
    keys = dict(pairs)
    if len(keys) < len(pairs):
        [(twin, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f'one object has the key "{twin[:40]}" twice')
    return keys


def element_of(source: Source, tag: str, keys: Object) -> Element:
    root = etree.Element(tag)
    try:
        fill(root, keys, level=1)
    except DataError as error:
        raise DataError(f"{source.name}: {error}") from error
    return root


def fill(element: Element, keys: Object, level: int) -> None:
    if level > MAX_LEVELS:
        raise DataError(TOO_DEEP)
    if len(keys) > MAX_KEYS:
        raise DataError(f"{xml.place(element)}: it has more than {MAX_KEYS:,} keys.")
    within = []
    for key, value in keys.items():
        if isinstance(value, list | dict):
            within.append((name_of(key), value))
        elif value is None:
            continue
        elif key == TEXT:
            element.text = spelt(value)
        elif key in TEXT_ELEMENTS:
            etree.SubElement(element, key).text = spelt(value)
        else:
            element.set(name_of(key), spelt(value))
    for name, members in within:  # last, so that a refusal can say whose they are
        if isinstance(members, dict) and name.endswith("s"):
            raise DataError(f'{xml.place(element)}: its "{name}" must be a list.')
        add_members(element, name, members if isinstance(members, list) else [members], level)


def add_members(element: Element, name: str, members: list[Any], level: int) -> None:
    """Objects go in a wrapper of that name. Texts, such as aliases, repeat the name."""
    wrapper = None
    for member in members:
        if isinstance(member, dict):
            if wrapper is None:
                wrapper = etree.SubElement(element, name)
            fill(etree.SubElement(wrapper, singular(name)), member, level + 2)
        elif isinstance(member, list) or wrapper is not None:
            raise DataError(f'{xml.place(element)}: each of its "{name}" must be an object.')
        elif member is not None:
            etree.SubElement(element, name).text = spelt(member)


def spelt(value: str | bool) -> str:
    """Text pasted from a PDF brings control characters, which no page or print can show."""
    if isinstance(value, bool):
        return "true" if value else "false"
    return value if value.isprintable() else NOT_IN_XML.sub(" ", value)


@lru_cache(maxsize=1024)
def name_of(key: str) -> str:
    return NOT_IN_A_NAME.sub("_", key[:100])


@lru_cache(maxsize=1024)
def singular(wrapper: str) -> str:
    """`sharedSelectionEntries` holds each `selectionEntry`."""
    name = re.sub("^shared([A-Z])", lambda found: found[1].lower(), wrapper)
    return re.sub("(?<=.)s$", "", re.sub("ies$", "y", name))
