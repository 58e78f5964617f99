"""Unit types are a closed set: a word that is none fails mypy, or the loading of a file."""

import ast
from pathlib import Path
from typing import get_args

import msgspec
import pytest

from rules.games import classic
from rules.games.classic.editions import Edition
from rules.games.classic.traits.facts import FOLDER, Fact, sheet
from rules.games.classic.traits.unit_types import COMPOUNDS, SPELLINGS, Compound, TypeName, UnitType


def test_every_type_can_be_read():
    assert tuple(SPELLINGS) == get_args(UnitType)
    assert tuple(COMPOUNDS) == get_args(Compound)


@pytest.mark.parametrize(
    "slip",
    [
        {"types": ["Flying"]},
        {"becomes": ["Gargantuan"]},
        {"typed": "Vehicles"},
    ],
)
def test_a_fact_names_no_other_type(slip):
    with pytest.raises(msgspec.ValidationError, match="Invalid enum value"):
        msgspec.convert({"of": ["Harpy"], **slip}, Fact)


def test_every_file_of_facts_loads_and_gives_seats_to_real_types():
    names = {path.stem for path in FOLDER.glob("*.yaml")} - {"armies"}
    holds = [fact.transport for name in names for fact, _ in sheet(name) if fact.transport]
    of_models = {word for hold in holds for word in hold.also} - set(get_args(TypeName))
    assert of_models == {"Support Weapon", "Recon Drone", "MB3 Recon Drone"}


def test_an_edition_grants_rules_to_no_other_type():
    written = {"id": "7e", "name": "", "repository": "", "grants": {"Flying": ["Jink"]}}
    with pytest.raises(msgspec.ValidationError, match="Invalid enum value"):
        msgspec.convert(written, Edition)


def unchecked_questions(source):
    """To mypy a model's types are any strings, since every game shares its class."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[asked]):
                operands = [asked]
            case ast.Call(func=ast.Attribute(value=asked, attr="isdisjoint" | "intersection")):
                operands = [asked, *node.args]
            case _:
                continue
        for text in map(ast.unparse, operands):
            if text.endswith((".types", ".kinds")) and text != "self.kinds":
                yield ast.unparse(node)


def test_code_asks_for_a_type_only_where_mypy_checks_the_word():
    assert list(unchecked_questions("any(word in unit.types for word in GIANTS)"))
    paths = set(Path(classic.__file__).parent.rglob("*.py"))
    sources = (path.read_text() for path in paths if path.name != "unit_types.py")
    assert [each for source in sources for each in unchecked_questions(source)] == []
