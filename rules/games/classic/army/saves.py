"""The invulnerable saves that special rules give, written into the stat line."""

from rules.army.characteristics import invulnerable_of, modified_line
from rules.army.gathering import Gathering

CONFERRED = {"Daemon": 5, "Shield of Faith": 6, "Battle Fortune": 4, "Unyielding Spectres": 3}
MARK = "Mark of Tzeentch"  # improves it by 1
BEST_MARKED, NONE = 3, 7
RULES = frozenset({*CONFERRED, MARK})


def confer(gathered: Gathering) -> None:
    """The data's own line may allow for the Mark, so what that improves is worked out afresh."""
    if all(RULES.isdisjoint(model.rules) for model in gathered.models):
        return
    bearers = (each for each in gathered.bearers if each.number)
    for bearer, model in zip(bearers, gathered.models, strict=True):
        saves = [save for rule, save in CONFERRED.items() if rule in model.rules]
        if MARK in model.rules:
            worn = (invulnerable_of(share.traits.stats) for share, _ in bearer.shares())
            saves.append(max(BEST_MARKED, min([NONE, *saves, *filter(None, worn)]) - 1))
        if saves:
            change = [{"Save": f"{min(saves)}++"}]
            model.profiles = tuple(modified_line(line, change, {}) for line in model.profiles)
