import pytest

from rules.evaluation import arranged
from rules.formats.listfile import read_list

BOOKS = {
    "Marines": "Imperium - Adeptus Astartes - Space Marines",
    "Ultramarines": "Imperium - Adeptus Astartes - Ultramarines",
    "Guard": "Imperium - Astra Militarum",
    "Sisters": "Imperium - Adepta Sororitas",
    **{name: f"Xenos - {name}" for name in ("Necrons", "Orks", "Tyranids", "T'au Empire")},
}


@pytest.fixture
def fielded(corpus):
    """`fielded("10e", "Orks", "Boyz", {"unit": ...})` is that army."""

    def fielded(edition, book, *units, **details):
        units = [{"unit": each} if isinstance(each, str) else each for each in units]
        detachment = {"type": "Army Roster", "codex": BOOKS[book], "units": units}
        written = {"points": 2000, "detachments": [detachment], **details}
        return arranged(read_list(written, corpus(edition)), corpus(edition))

    return fielded


@pytest.fixture
def sheets(fielded):
    """The same, as its units' datasheets."""

    def sheets(*arguments):
        army = fielded(*arguments)
        return [army.briefing.datasheet(unit) for unit in army.units.values()]

    return sheets
