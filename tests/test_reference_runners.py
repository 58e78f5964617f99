"""The reference material's own runners, on the product's commands."""

import os
import shlex
import subprocess
import sys

import pytest

from benchmarks.sweep import sweep
from tests.panels import unit_panel


def run(*arguments, home):
    environment = {**os.environ, "ARMYBUILDER_HOME": str(home), "PYTHONDONTWRITEBYTECODE": "1"}
    done = subprocess.run(
        [sys.executable, *arguments], capture_output=True, text=True, env=environment, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_conformance(shared, tmp_path):
    adapter = shlex.join([sys.executable, "-m", "tests.adapter"])
    assert " 0 failed" in run(shared / "conformance/run.py", "--adapter", adapter, home=tmp_path)


@pytest.mark.parametrize("index", ["rosters/index.tsv", "modern/rosters/index.tsv"])
def test_saved_rosters_reprice_to_the_point(shared, tmp_path, index):
    command = shlex.join([sys.executable, "manage.py", "check_list"])
    asked = ("--index", shared / index, "--command", command)
    assert " 0 failed" in run(shared / "rosters/run.py", *asked, home=tmp_path)


def test_official_prices_of_11th_edition(shared, tmp_path):
    command = shlex.join([sys.executable, "manage.py", "check_list"])
    assert " 0 failed" in run(shared / "modern/prices.py", "--command", command, home=tmp_path)


def test_pasted_lists_are_read_rightly_and_none_as_another_army(shared, tmp_path):
    command = shlex.join([sys.executable, "-m", "armybuilder", "check_list"])  # which sets up
    asked = ("--at-least", "0.95", "--command", command)
    assert " 0 wrong" in run(shared / "paste/run.py", *asked, home=tmp_path)


@pytest.mark.parametrize("edition", ["6e", "7e"])
def test_every_unit_arrives_and_nearly_all_arrive_legal(corpus, edition):
    legal = []
    for arrival in sweep(corpus(edition)):
        assert "panel-title" in unit_panel(arrival.evaluation, arrival.id)
        legal.append(not arrival.errors)
    assert len(legal) > 2000
    assert sum(legal) / len(legal) >= 0.95
