"""Changes that we work out for the player: completing a detachment, opening what is closed, and
coming back within a limit.

`running` has the errands. They make `trials` of edits, and keep those that shrink `faults`.
"""

from rules.options.errands.closed import closed_entries
from rules.options.errands.faults import incomplete
from rules.options.errands.running import Complete, Errand, Open, Outcome, run
from rules.options.errands.trials import Setting

__all__ = [
    "Complete",
    "Errand",
    "Open",
    "Outcome",
    "Setting",
    "closed_entries",
    "incomplete",
    "run",
]
