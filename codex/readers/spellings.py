"""BattleScribe's format is spelt in XML or in JSON. Either gives the same elements."""

from codex.readers import json, xml
from codex.readers.files import JSON, Source
from codex.readers.xml import Element


def is_json(source: Source) -> bool:
    return source.suffix == JSON or bool(source.json_root)


def check_extent(source: Source, tags: int, attributes: int) -> None:
    (json.check_extent if is_json(source) else xml.check_extent)(source, tags, attributes)


def first_element(source: Source) -> Element:
    return json.first_element(source) if is_json(source) else xml.first_element(source)


def parse(source: Source) -> Element:
    return json.parse(source) if is_json(source) else xml.parse(source)
