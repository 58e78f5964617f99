"""The rules on the community's own files."""

import runpy

import yaml

from rules.evaluation import evaluate
from rules.formats.listfile import read_list
from rules.formats.report import report


def test_every_legality_case(shared, corpus):
    """Judged as the reference runner judges, on books that other tests share."""
    faults = runpy.run_path(shared / "legality/run.py")["faults"]
    cases = yaml.load((shared / "modern/legality.yaml").read_bytes(), yaml.CSafeLoader)
    found = []
    for case in cases:
        shelf = corpus(case["edition"])
        evaluation = evaluate(read_list(case["list"], shelf), shelf)
        found += (f"{case['id']}: {fault}" for fault in faults(case, report(evaluation)))
    assert found == [] != cases
