"""Outside a game's folder, no code names an edition, a faction or a unit type."""

import ast
import re
from pathlib import Path

import grimp

import rules
from rules.games.classic.traits.facts import armies
from rules.games.classic.traits.unit_types import SPELLINGS
from rules.games.registry import GAMES

ROOT = Path(rules.__file__).parents[1]
# Every game has characters. The others are also ordinary words of the product.
TYPES = set(SPELLINGS) - {"Character", "Transport", "Heavy", "Fast"}
EDITIONS = {word for game in GAMES for word in (game.id, game.name)} | {"6th", "7th"}
NAMED = re.compile(rf"\b({'|'.join(map(re.escape, (*TYPES, *EDITIONS, *armies().factions)))})s?\b")


def words_in(path):
    """Its strings, without the docstrings, which may give examples."""
    tree = ast.parse(path.read_text())
    spoken = {each.value for each in ast.walk(tree) if isinstance(each, ast.Expr)}
    strings = (each for each in ast.walk(tree) if isinstance(each, ast.Constant))
    return [it.value for it in strings if isinstance(it.value, str) and it not in spoken]


def is_a_games_own(path):
    return path.is_relative_to(ROOT / "rules/games") and path.parent != ROOT / "rules/games"


def test_no_module_names_what_is_a_games_own():
    paths = [
        path for top in ("armybuilder", "codex", "rules") for path in (ROOT / top).rglob("*.py")
    ]
    common = [path for path in paths if not is_a_games_own(path)]
    assert len(common) > 300
    found = {(path, it) for path in common for text in words_in(path) for it in NAMED.findall(text)}
    assert not {f"{path.relative_to(ROOT)}: {word}" for path, word in found}


def test_no_page_names_what_is_a_games_own():
    paths = [*(ROOT / "templates").rglob("*.*"), *(ROOT / "static").rglob("*.js")]
    found = {(path, word) for path in paths for word in NAMED.findall(path.read_text())}
    assert not {f"{path.relative_to(ROOT)}: {word}" for path, word in found}


def test_the_search_would_find_such_a_name():
    assert NAMED.findall("A Walker of the Orks, in 7e") == ["Walker", "Orks", "7e"]


def test_only_the_registry_reads_a_games_folder():
    graph = grimp.build_graph("armybuilder", "codex", "rules", cache_dir=None)
    folders = {".".join(type(game).__module__.split(".")[:3]) for game in GAMES}
    readers = {
        importer
        for folder in folders
        for module in (folder, *graph.find_descendants(folder))
        for importer in graph.find_modules_that_directly_import(module)
        if not f"{importer}.".startswith(f"{folder}.")
    }
    assert readers == {"rules.games.registry"}
