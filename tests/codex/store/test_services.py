import codecs

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command

from codex import index
from codex.models import Codex, Content, GameSystem, Revision, Unit
from codex.readers.files import Source
from codex.schema import DataError, Pin
from codex.store import services, versions
from codex.store.database import shelf
from tests.codex.samples import (
    archive,
    book_links,
    catalogue,
    core,
    entry,
    in_json,
    links,
    saved,
    units,
    within,
)

pytestmark = pytest.mark.django_db

TENTH = b"Warhammer 40,000 10th Edition"
KNIGHTS = catalogue(units("Knight"))


def install(*places):
    return {book.listing.file_name: book.status for book in services.import_data(places=places)}


def everything():
    models = apps.get_app_config("codex").get_models(include_auto_created=True)
    return {model: list(model.objects.order_by("pk").values_list()) for model in models}


def unit_names():
    return list(Unit.objects.current().values_list("name", flat=True))


def test_files_install_in_any_order():
    library = catalogue(units("Ogre"), id="library")
    report = install(catalogue(book_links("library")), library, core())

    assert set(report.values()) == {"installed"}
    codex = shelf.open(shelf.pin(Codex.objects.get(source_id="army").listing))
    assert codex.pin.libraries == (library.digest,)
    assert [option.name for option in codex.root.children] == ["Ogre"]


def test_a_codex_may_follow_its_system_later():
    install(core())
    assert install(KNIGHTS) == {"army.cat": "installed"}


def test_importing_again_changes_nothing():
    update = catalogue(units("Paladin"))
    install(core(), KNIGHTS)
    install(update)
    before = everything()

    assert set(install(core(), update, KNIGHTS).values()) == {"unchanged"}
    assert everything() == before


def test_an_update_leaves_the_earlier_revision_to_its_lists():
    install(core(), KNIGHTS)
    assert install(catalogue(units("Paladin"), revision=2)) == {"army.cat": "updated"}

    assert list(Unit.objects.values_list("name", flat=True)) == ["Paladin"]
    assert shelf.open(Pin(KNIGHTS.digest, core().digest)).root.children[0].name == "Knight"
    assert Content.objects.get(pk=KNIGHTS.digest).source == KNIGHTS


def test_the_latest_import_wins():
    bad = catalogue(units("Typo"), revision=10)
    install(core(), KNIGHTS)
    for source, names in [(bad, ["Typo"]), (KNIGHTS, ["Knight"])] * 2:
        assert (install(source), unit_names()) == ({"army.cat": "updated"}, names)
        before = everything()
        assert (install(source), everything()) == ({"army.cat": "unchanged"}, before)


@pytest.mark.parametrize("name", ["Paladin", "Squire", "Page", "Herald"])
def test_among_equal_numbers_the_content_that_is_new_here_wins(name):
    install(core(), KNIGHTS)
    for _ in range(2):
        install(catalogue(units(name)), KNIGHTS)
        assert unit_names() == [name]


def test_within_one_import_the_highest_revision_wins():
    files = [core(), catalogue(units("Paladin"), revision=10), catalogue(revision=9)]
    for expected in (["installed", "installed", "superseded"], ["unchanged"] * 3):
        assert [book.status for book in services.import_data(places=files)] == expected
        assert unit_names() == ["Paladin"]
    assert Codex.objects.get(core=False).revisions.count() == 2


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Starts a release that bundles this catalogue."""

    def start(source):
        monkeypatch.setattr(services, "bundled_folders", lambda: [core(), source])
        services.install_bundled()
        return unit_names(), Codex.objects.get(core=False).bundled

    return start


def test_a_start_follows_the_release_unless_the_host_has_chosen(release):
    second, third = (catalogue(units(f"Mark {n}"), revision=n) for n in (2, 3))
    assert release(KNIGHTS) == (["Knight"], True)
    assert release(second) == (["Mark 2"], True)
    assert release(KNIGHTS) == (["Knight"], True)
    install(catalogue(units("Ours")))
    assert release(KNIGHTS) == release(second) == (["Ours"], False)
    services.make_current(digest=KNIGHTS.digest)
    assert release(second) == (["Knight"], True)
    services.make_current(digest=second.digest)
    services.retire(codex=Codex.objects.get(core=False))
    assert release(second) == release(third) == ([], True)
    services.bring_back(codex=Codex.objects.get(core=False))
    assert unit_names() == ["Mark 3"]


def test_a_retired_book_still_serves_those_that_draw_on_it():
    library = catalogue(units("Ogre"), id="library")
    install(core(), library, catalogue(book_links("library")))
    services.retire(codex=Codex.objects.get(source_id="library"))
    assert {each.id for each in shelf.listings()} == {"game", "army"}
    assert shelf.pin(Codex.objects.get(source_id="army").listing).libraries == (library.digest,)
    assert install(library) == {"library.cat": "installed"}
    assert not Codex.objects.retired()


def test_an_id_is_unique_only_within_its_system():
    install(core(), KNIGHTS, core(id="other"), catalogue(units("Ogre"), system="other"))
    found = Unit.objects.values_list("name", "revision__codex__system__source_id")
    assert list(found) == [("Knight", "game"), ("Ogre", "other")]


def test_a_new_core_reaches_the_codexes_that_draw_on_it():
    install(core(), catalogue(links("Tower")))
    install(core(within("sharedSelectionEntries", entry("Tower", type="model")), revision=2))
    assert unit_names() == ["Tower"]
    assert Codex.objects.get(core=False).current.warnings == []


TEXT = KNIGHTS.content.decode()
SAME = [
    Source("army.cat", codecs.BOM_UTF8 + KNIGHTS.content),
    Source("army.cat", TEXT.replace("UTF-8", "UTF-16").encode("utf-16")),
    Source("army.cat", TEXT.encode("utf-16")),
    Source("army.cat", codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be")),
    Source("army.cat", KNIGHTS.content.replace(b"\n", b"\r\n")),
    Source("ARMY.CAT", KNIGHTS.content),
    archive("army.CATZ", {"army.cat": KNIGHTS.content}),
    archive("army.catz", {"data/": b"", "data/Army.CAT": KNIGHTS.content}),
    archive("all.ZIP", {"main/army.cat": KNIGHTS.content, "__MACOSX/main/._army.cat": b"\0"}),
    archive("all.bsr", {"index.xml": b"", "a.catz": archive("", {"a": KNIGHTS.content}).content}),
]


@pytest.mark.parametrize("source", SAME)
def test_how_a_file_was_saved_makes_no_difference(source, tmp_path):
    install(saved(tmp_path, core(), source))
    assert (Codex.objects.get(core=False).name, unit_names()) == ("Légion army", ["Knight"])


CYCLE = within("sharedSelectionEntries", entry("a", links("a")))
BAD = [
    (Source("bad.cat", catalogue(id="bad").content[:-5]), "the XML is broken or cut off"),
    (Source("bad.catz", SAME[6].content[:-30]), "the archive is damaged"),
    (catalogue(id="bad", system="other"), "it belongs to a game system that is not here"),
    (catalogue(CYCLE, id="bad"), '"a" is part of a link cycle'),
]


@pytest.mark.parametrize(("bad", "cause"), BAD)
def test_a_failed_import_installs_nothing(bad, cause):
    install(core(), KNIGHTS)
    before = everything()
    with pytest.raises(DataError, match=f"^{bad.name}: {cause}"):
        install(core(revision=2), catalogue(units("Paladin"), revision=2), bad)
    assert everything() == before


def test_a_book_that_lacks_a_linked_file_is_refused_and_the_rest_install():
    lacking, ally = catalogue(book_links("lost"), id="bad"), catalogue(book_links("bad"), id="ally")
    report = services.import_data(places=[core(), lacking, KNIGHTS, ally])
    assert services.describe(report).splitlines()[2:] == [
        'refused: ally.cat: it draws on bad.cat, which links to the catalogue "Book of lost", '
        "which is missing. Add that file.",
        'refused: bad.cat: it links to the catalogue "Book of lost", which is missing. '
        "Add that file.",
        "2 installed, 2 refused.",
    ]
    assert set(Revision.objects.values_list("file_name", flat=True)) == {"game.gst", "army.cat"}
    assert set(install(lacking, ally, catalogue(id="lost")).values()) == {"installed"}


def test_a_refused_revision_leaves_the_installed_one():
    install(core(), KNIGHTS)
    report = install(catalogue(book_links("lost"), revision=2), catalogue(id="other"))
    assert report == {"army.cat": "refused", "other.cat": "installed"}
    assert unit_names() == ["Knight"]


def test_an_import_whose_only_army_lacks_a_linked_file_installs_nothing():
    with pytest.raises(DataError, match=r'^army\.cat: it links to the catalogue "Book of lost"'):
        install(core(), catalogue(book_links("lost")))
    assert not Revision.objects.exists()


def test_a_core_that_would_break_an_installed_codex_is_refused():
    install(core(), catalogue(within("sharedSelectionEntries", entry("a", links("b")))))
    with pytest.raises(DataError, match="link cycle"):
        install(core(within("sharedSelectionEntries", entry("b", links("a"))), revision=2))


def test_a_catalogue_cannot_take_its_cores_place():
    install(core())
    with pytest.raises(DataError, match="game system that is not here"):
        install(catalogue(id="game", revision=2))


def test_nothing_shows_until_the_import_is_over():
    seen = []

    def progress(step, done, total):
        seen.append((step, done, total, len(shelf.listings()), unit_names()))

    services.import_data(places=[core(), KNIGHTS], progress=progress)
    assert seen == [(step, n, 2, 0, []) for step in ("Reading", "Indexing") for n in (1, 2)]


def test_an_import_that_was_killed_can_be_run_again():
    services.database.save(KNIGHTS)
    assert install(core(), KNIGHTS) == {"game.gst": "installed", "army.cat": "installed"}


def test_new_code_reaches_installed_data(monkeypatch):
    install(core(), KNIGHTS)
    Unit.objects.update(name="As the old reader saw it")
    Content.objects.update(compiled=b"in the old schema")
    monkeypatch.setattr(versions, "version_of", lambda *patterns: "next")

    services.refresh()
    assert unit_names() == ["Knight"]
    assert set(Content.objects.values_list("reader", flat=True)) == {"next"}


def test_new_code_finds_the_game_of_installed_data(monkeypatch):
    system = in_json("game", "gameSystem").content.replace("Légion game".encode(), TENTH)
    install(Source("game.json", system), KNIGHTS)
    GameSystem.objects.update(edition="")  # as a release that did not know the game left them
    Codex.objects.update(faction="")
    monkeypatch.setattr(versions, "version_of", lambda *patterns: "next")

    services.refresh()
    found = Codex.objects.filter(core=False).values_list("system__edition", "faction")
    assert list(found) == [("10e", "Légion army")]


def test_a_second_start_does_no_work(installed, monkeypatch):
    monkeypatch.delattr(index, "build")
    before = everything()
    services.install_bundled()
    services.refresh()
    assert everything() == before
    assert Codex.objects.armies().get(name="Space Marines").bundled


def test_the_command_reports_each_book_and_its_warnings(tmp_path, capsys):
    call_command("import_data", saved(tmp_path, core(), catalogue(links("lost"))))
    printed = capsys.readouterr()
    assert printed.out.splitlines() == [
        "installed: Légion army (army.cat)",
        '  warning: The link to (id lost) leads nowhere: in "Légion army".',
        "installed: Skirmish game (game.gst)",
        "2 installed.",
    ]
    assert "Indexing: 100%" in printed.err


@pytest.mark.parametrize(("path", "cause"), [("", "no game data"), ("a.cat", "No such file")])
def test_the_command_refuses_a_path_with_nothing_there(tmp_path, path, cause):
    with pytest.raises(CommandError, match=cause):
        call_command("import_data", tmp_path / path)


def test_the_communitys_6th_edition_installs_beside_the_bundled_one(installed, shared):
    install(shared / "corpus" / "6e")

    assert Codex.objects.armies().filter(bundled=False).count() == 40
    assert GameSystem.objects.filter(edition="6e").count() == 2
    assert not Revision.objects.filter(codex=None).exists()
    necrons = Unit.objects.filter(revision__file_name="Necrons - Codex.cat")
    assert necrons.get(name="Necron Monolith").role == "Heavy Support"


def test_a_folder_of_json_installs(shared):
    report = install(shared / "modern/small/json-catalogue")
    assert report == {"frogs.json": "installed", "pond.json": "installed"}
    assert unit_names() == ["Frog"]
