import pytest

from codex.readers.files import Source
from codex.schema import DataError, Pin
from codex.store.folder import FolderShelf
from tests.codex.samples import archive, book_links, catalogue, core, opened, saved, units


def test_a_broken_file_harms_only_the_lists_that_need_it(tmp_path):
    cut_off = Source("cut.cat", catalogue(units("Ogre"), id="cut").content[:-20])
    saved(tmp_path, core(), catalogue(units("Knight")), cut_off, Source("junk.cat", b"junk"))

    assert opened(tmp_path).root.children[0].name == "Knight"
    with pytest.raises(DataError, match=r"cut\.cat: the XML is broken"):
        opened(tmp_path, id="cut")


def test_a_file_with_no_title_page_is_set_aside():
    shelf = FolderShelf(archive("all.zip", {"junk.cat": b"junk", "game.gst": core().content}))
    assert [listing.id for listing in shelf.listings()] == ["game"]
    assert [str(error)[:9] for error in shelf.unreadable] == ["junk.cat:"]


def test_the_newest_revision_is_listed_and_an_older_one_still_opens():
    old, new = catalogue(units("Squire"), revision=9), catalogue(units("Knight"), revision=10)
    shelf = FolderShelf(core(), new, old)

    assert [each.revision for each in shelf.listings() if not each.core] == ["10"]
    assert shelf.open(Pin(old.digest, core().digest)).root.children[0].name == "Squire"
    assert not shelf.holds(Pin("0" * 32, core().digest))


def test_of_two_revisions_with_one_number_a_pin_finds_either():
    old, new = catalogue(units("Squire")), catalogue(units("Knight"))
    shelf = FolderShelf(core(), old, new)
    opened = [shelf.open(Pin(each.digest, core().digest)) for each in (old, new)]
    assert [codex.root.children[0].name for codex in opened] == ["Squire", "Knight"]


def test_a_book_that_lacks_a_linked_file_harms_only_its_own_lists():
    sources = core(), catalogue(units("Knight")), catalogue(book_links("lost"), id="bad")
    assert opened(*sources).root.children[0].name == "Knight"
    with pytest.raises(DataError, match=r'bad\.cat: it links to the catalogue "Book of lost"'):
        opened(*sources, id="bad")
