"""A wounded model takes the next wound, so models with the same Wounds share one counter."""

import re
from collections import Counter

from rules.army.counters import PlayCounter
from rules.army.datasheet import Datasheet

WOUNDS = "W"


def wound_counters(datasheet: Datasheet, is_split: bool) -> list[PlayCounter]:
    """Of a unit that splits in two, the commonest models have a counter for each half."""
    models: Counter[int] = Counter()
    names: dict[int, dict[str, None]] = {}
    for line in (each for each in datasheet.lines if each.models):
        written = dict(zip(datasheet.columns, line.values, strict=True)).get(WOUNDS, "")
        wounds = int(figure[0]) if (figure := re.match(r"[1-9]\d{0,2}", written)) else 1
        models[wounds] += line.models
        names.setdefault(wounds, {})[line.name] = None
    found = []
    for wounds, number in models.items():
        what = "Models" if wounds == 1 and number > 1 else "Wounds"
        label = what if len(models) == 1 else f"{what}: {', '.join(names[wounds])}"
        parts = {"": number}
        if is_split and number == max(models.values()) > 1:
            parts = {", first half": number - number // 2, ", second half": number // 2}
        for part, size in parts.items():
            each = wounds if wounds > 1 and size > 1 else 0
            key = f"wounds/{wounds}{part}"
            found.append(PlayCounter(key, label + part, wounds * size, vital=True, each=each))
    return found
