"""Whether a paper sheet is the list that was submitted."""

import re
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q, QuerySet

from armybuilder.events.access import Viewer
from armybuilder.events.judging import judged
from armybuilder.events.models import Entry, Event, Status, Submission
from armybuilder.jobs import services as jobs
from armybuilder.jobs.models import Job
from armybuilder.jobs.patience import Overdue, impatient
from armybuilder.sheet import checksum
from codex.progress import Progress
from codex.schema import DataError

MISREAD = str.maketrans("OIL", "011")  # no checksum has these letters
NOT_YET = "The checksums of this event are being worked out. Try again in a minute."


@dataclass(frozen=True)
class Match:
    submitted: datetime
    current: bool  # not replaced since
    status: str  # of a current one
    legal: bool | None  # likewise, unless it is being checked
    checked: str  # how much `legal` says
    entry: Entry | None  # for those who may see it

    @property
    def tone(self) -> str:
        if self.legal is False and self.status != Status.ACCEPTED:
            return "error"
        return "success" if self.legal and self.status != Status.RETURNED else "warning"


def read_checksum(typed: str) -> str:
    code = re.sub(r"[\W_]", "", typed).upper().translate(MISREAD)
    if not re.fullmatch(r"[0-9A-Z]{8}", code):
        raise DataError("A checksum is eight letters and digits, such as 7K3M-Q9TD.")
    return f"{code[:4]}-{code[4:]}"


def look_up(viewer: Viewer, typed: str) -> list[Match]:
    """One match for each entry: two players may bring the same army."""
    code, is_complete = read_checksum(typed), catch_up(viewer.event)
    found = Submission.objects.filter(
        Q(checksum=code) | Q(other_checksum=code), entry__event=viewer.event
    )
    found = found.select_related("entry__event").defer("document").order_by("number")
    newest = {each.entry_id: each for each in found}
    if not (is_complete or any(each.is_latest for each in newest.values())):
        raise DataError(NOT_YET)
    visible = viewer.entries.in_bulk(newest)
    matches = [match_of(each, visible.get(id)) for id, each in newest.items()]
    return sorted(matches, key=lambda match: not match.current)


def match_of(submission: Submission, shown: Entry | None) -> Match:
    entry, current = submission.entry, submission.is_latest
    legal, checked = (entry.legal, entry.checked) if current and entry.is_checked else (None, "")
    status = entry.status if current else ""
    return Match(submission.submitted, current, status, legal, checked, shown)


def lacking(event_id: int) -> QuerySet[Submission]:
    return Submission.objects.filter(entry__event=event_id, other_checksum="")


def catch_up(event: Event) -> bool:
    """What release 0.1 stored has only the checksum that it printed. Returns whether all now have
    today's too; a large event's are left to a job."""
    lane = f"checksums-{event.pk}"
    if not lacking(event.pk).exists():
        return True
    if Job.objects.filter(lane=lane).unfinished().exists():
        jobs.revive()
        return False
    try:
        add_checksums(event.pk, impatient())
    except Overdue:
        arguments = {"event_id": event.pk}
        jobs.start(work=finish, title="Working out checksums", arguments=arguments, lane=lane)
    return not lacking(event.pk).exists()


def finish(job: Job, *, event_id: int) -> None:
    add_checksums(event_id, job.report)


def add_checksums(event_id: int, progress: Progress) -> None:
    waiting = list(lacking(event_id).order_by("entry__army").values_list("pk", flat=True))
    for done, pk in enumerate(waiting):
        progress("Working out checksums", done, len(waiting))
        row = Submission.objects.filter(pk=pk)
        for each in row.select_related("entry__event"):  # unless it was withdrawn meanwhile
            try:
                code = checksum(judged(each))
            except DataError:  # what cannot be read has no new sheet either
                code = each.checksum
            row.update(other_checksum=code)
            Entry.objects.filter(pk=each.entry_id, number=each.number).update(checksum=code)
