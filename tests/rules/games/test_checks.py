import re
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import call_command

import rules
from rules.army.house_rules import weigh
from rules.engine.checks import Checks
from rules.engine.problems import FAMILIES, Problem
from rules.games.registry import DATA_ONLY, GAMES
from tests.rules.games.classic.checks.armies import army

SOURCE = Path(rules.__file__).parent


def test_every_code_in_the_source_is_declared_and_every_check_is_raised():
    code = rf'"((?:{"|".join(FAMILIES)})\.\w+)"'
    texts = [path.read_text() for path in SOURCE.rglob("*.py")]
    declaration = r"(@\w+\(|\bCheck\()\s*" + code
    raised = {it for text in texts for it in re.findall(code, re.sub(declaration, "", text))}
    by_a_constant = {"option.unique", "data.unit", "data.unchecked", "data.text"}
    from_constraints = {f"{it}.{end}" for it in ("slots", "option") for end in ("min", "max")}
    declared = {code for game in GAMES for code in game.rulebook.checks}
    assert raised | by_a_constant | from_constraints == declared


def test_the_manuals_table_is_what_the_checks_say():
    written = StringIO()
    call_command("list_checks", stdout=written)
    manual = (SOURCE.parent / "docs/checks.md").read_text()
    assert manual == written.getvalue(), "Run: ./run manage list_checks > docs/checks.md"


def test_a_check_holds_in_some_game_of_its_family():
    for game in GAMES:
        family = [each for each in GAMES if each.family == game.family]
        for code, check in game.rulebook.checks.items():
            named = set() if isinstance(check.certainty, str) else set(check.certainty)
            assert named <= {each.id for each in family}, code


def test_a_game_inherits_only_the_checks_of_its_data():
    families = {code.partition(".")[0] for code in DATA_ONLY.rulebook.checks}
    assert families == {"points", "slots", "option", "data"}


def test_a_problem_that_nobody_declared_is_not_lost_in_silence():
    with pytest.raises(KeyError, match="misspelt"):
        weigh(army("Lord").army, [Problem("join.misspelt", "No.")])


def test_a_check_belongs_to_one_of_the_reports_families():
    with pytest.raises(ValueError, match="must begin with one of: points, slots"):
        Checks()("duel.crowd", "Two are enough")
