"""A roster whose books are here only for another edition."""

import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from armybuilder.lists.models import StoredList
from codex.readers import files
from codex.store.folder import FolderShelf
from rules.formats.files import move_to_nearest_books
from rules.formats.ros.writer import write_ros
from tests.armybuilder.exports.lists import strike_force

UNITS = [{"unit": "Captain", "options": ["Melta Bombs"]}, {"unit": "Tactical Squad"}]


@pytest.fixture
def roster(marines):
    """Ours, as if another edition's files had made it: no id is known here."""
    army = strike_force(marines, detachments=[{"codex": "Space Marines", "units": UNITS}])
    text = re.sub(r"<\?(?!xml).*?\?>", "", write_ros(army).decode())
    text = re.sub(r'(Id="|::)', r"\1other-", text).replace("6th Edition", "5th Edition")
    return text.replace('"Space Marines"', '"Space Marines: Codex (2008)"')


def upload(client, *texts):
    sent = [SimpleUploadedFile("old.ros", text.encode()) for text in texts]
    return client.post(reverse("lists:upload"), {"file": sent})


def test_it_is_previewed_on_the_nearest_book_and_stored_as_it_was_seen(client, roster):
    page = upload(client, roster.replace('"Melta Bombs"', '"Hellfire Rounds"'))
    move = page.context["move"]
    assert move.books == [("Space Marines: Codex (2008)", "Space Marines")]
    assert (move.comparison.before, move.after.points) == (165, 160)
    assert ["Hellfire Rounds" in each.message for each in move.lost] == [True]
    assert not StoredList.objects.exists()

    answer = client.post(reverse("lists:upload"), {"moved": page.context["moved"]})
    stored = StoredList.objects.get()
    assert (answer.url, stored.points, stored.army_list.points) == (
        stored.get_absolute_url(),
        160,
        2000,
    )
    assert "Hellfire Rounds" in stored.document


def test_a_namesake_without_its_units_is_named_and_not_offered(client, roster):
    strange = re.sub("Captain|Tactical Squad", "Stranger", roster)
    for page in (upload(client, strange), upload(client, roster, roster)):
        assert page.status_code == 400
        assert "on this site is another book, for Warhammer 40,000 6th Edition" in page.text


def test_a_seventh_edition_roster_opens_on_the_bundled_army(shared, bundled):
    saved = files.load(shared / "rosters" / "files" / "7e-necron-1845.rosz")
    move = move_to_nearest_books(saved, bundled)
    assert move.books == [("Necrons: Codex (2011)", "Necrons")]
    gone = [row.name for row in move.comparison.rows if row.after is None]
    assert gone == ["Detachment-source"]
    assert move.comparison.before == 1845
    assert sum(row.difference for row in move.comparison.rows) == move.comparison.difference
    assert move_to_nearest_books(saved, FolderShelf(shared / "rosters/data/7e-a0cfeaea")) is None
