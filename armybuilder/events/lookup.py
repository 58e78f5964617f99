"""Whether a paper sheet is the list that was submitted."""

import re
from dataclasses import dataclass
from datetime import datetime

from armybuilder.events.access import Viewer
from armybuilder.events.models import Entry, Submission
from codex.schema import DataError

MISREAD = str.maketrans("OIL", "011")  # no checksum has these letters


@dataclass(frozen=True)
class Match:
    submitted: datetime
    current: bool  # not replaced since
    status: str  # of a current one
    entry: Entry | None  # for those who may see it


def read_checksum(typed: str) -> str:
    code = re.sub(r"[\W_]", "", typed).upper().translate(MISREAD)
    if not re.fullmatch(r"[0-9A-Z]{8}", code):
        raise DataError("A checksum is eight letters and digits, such as 7K3M-Q9TD.")
    return f"{code[:4]}-{code[4:]}"


def look_up(viewer: Viewer, typed: str) -> list[Match]:
    """One match for each entry: two players may bring the same army."""
    found = Submission.objects.filter(entry__event=viewer.event, checksum=read_checksum(typed))
    newest = {each.entry_id: each for each in found.select_related("entry").order_by("number")}
    visible = viewer.entries.in_bulk(newest)
    matches = [
        Match(it.submitted, it.is_latest, it.entry.status if it.is_latest else "", visible.get(id))
        for id, it in newest.items()
    ]
    return sorted(matches, key=lambda match: not match.current)
