"""Pasted lists, on the installed data. Exit 1 if one is read too slowly, or silently misread.

python -m benchmarks.paste [--seeds N]
"""

import argparse
import os
import sys
from collections import Counter
from time import process_time

import django

TARGET = 1  # second
UNITS = """HQ
Librarian - ML2, jump pack
Chaplain w/ power fist
Troops
10 Tactical Marines, plasma gun, missile launcher, sgt w/ combi-plasma in a Rhino
10 Tactical Marines, melta, multi-melta, Drop Pod
5 Scouts with sniper rifles and camo cloaks
Elites
5 Terminators, assault cannon
Dreadnought in a Drop Pod
Fast Attack
10 Assault Marines, 2 flamers
Heavy Support
5 Devastators, 4 missile launchers
Predator
Land Raider
"""
TEXTS = {
    "one book named": f"Space Marines: Codex (2015)\n{UNITS}",
    "an army of three books": f"Space Marines\n{UNITS}",
    "no codex, telling units": f"Tigurius\n{UNITS}",
    "no codex, common units": UNITS,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--seeds", type=int, default=0, help="also read so many random armies a codex"
    )
    seeds = parser.parse_args().seeds
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "armybuilder.settings")
    django.setup()
    from benchmarks.pasted_armies import LISTED, TYPED, trials
    from codex.store.database import shelf
    from rules.formats.paste import read_pasted

    read_pasted(TEXTS["one book named"], shelf)  # the facts, which a process loads once
    failed = False
    for name, text in TEXTS.items():
        shelf.forget()
        times = []
        for _ in range(3):
            start = process_time()
            read_pasted(text, shelf)
            times.append(process_time() - start)
        print(f"{name}: {times[0]:.2f} s with no book open, then {min(times):.2f} s")
        failed |= times[0] > TARGET
    verdicts = Counter[tuple[str, str]]()
    for trial in (it for seed in range(seeds) for it in trials(shelf, seed, TYPED | LISTED)):
        verdicts[trial.notation, trial.verdict] += 1
        if trial.verdict == "wrong":
            print(trial.text, end="\n\n")
            failed = True
    for (notation, verdict), number in sorted(verdicts.items()):
        print(f"{notation}: {number} {verdict}")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
