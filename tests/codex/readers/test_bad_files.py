"""`files` and `xml` together: from the bytes that a user gave to a book, or to a refusal."""

import zipfile
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from codex.readers import files, read_book
from codex.readers.files import MEGABYTE, Source
from codex.schema import DataError
from tests.codex.samples import archive, catalogue, units, within

GOOD = catalogue(units("Knight")).content
ZIPPED = archive("", {"army.cat": GOOD}).content
LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
CONDITIONS = within("conditions", '<condition type="atLeast"/>' * 1000)
MODIFIERS = within("modifiers", '<modifier type="set"/>' * 1000)


def read(file):
    return [read_book(source) for source in files.book_sources(file)]


def with_doctype(declarations, name):
    root = f'<catalogue id="a" gameSystemId="g" name="{name}"/>'
    return f"<!DOCTYPE catalogue [{declarations}]>{root}".encode()


def zipped(members, compression=zipfile.ZIP_DEFLATED):
    return archive("", members, compression).content


FAULTS = {
    "empty.cat": (lambda: b"", "empty or cut off"),
    "text.cat": (lambda: b"404: Not Found", "XML is broken"),
    "page.cat": (lambda: b"<html><body/></html>", "holds a <html>"),
    "roster.cat": (lambda: b"<roster id='r'/>", "holds a <roster>"),
    "orphan.cat": (lambda: b"<catalogue id='a'/>", "has no gameSystemId"),
    "cut.cat": (lambda: GOOD[:-30], "broken or cut off.*line 3"),
    "number.cat": (
        lambda: catalogue(within("costTypes", '<costType defaultCostLimit="NaN"/>')).content,
        'line 3, <costType>: defaultCostLimit="NaN" is not a usable number',
    ),
    "laughs.cat": (lambda: with_doctype(f'<!ENTITY e0 "ha">{LAUGHS}', "&e12;"), "DOCTYPE"),
    "entity.cat": (lambda: with_doctype('<!ENTITY e "Knights">', "&e;"), "DOCTYPE"),
    "deep.cat": (lambda: catalogue("<a>" * 9999 + "</a>" * 9999).content, "more than 256 levels"),
    "endless.cat": (lambda: b"<catalogue " + b'a="" ' * 300_000 + b"/>", "no whole XML tag"),
    "tags.cat": (lambda: catalogue("<a/>" * 500_000).content, "more than 500,000 XML tags"),
    "attributes.cat": (
        lambda: catalogue('<a b="" c="" d="" e=""/>' * 250_000).content,
        "more than 1,000,000 XML attributes",
    ),
    "modifiers.cat": (
        lambda: (
            catalogue(
                "<categoryEntries><categoryEntry>"
                + within("modifierGroups", within("modifierGroup", CONDITIONS, MODIFIERS))
                + "</categoryEntry></categoryEntries>"
            ).content
        ),
        "modifier groups stand for more than 500,000 conditions",
    ),
    "large.cat": (lambda: bytes(33 * MEGABYTE), "larger than the limit of 32 MB"),
    "notes.txt": (lambda: GOOD, "no game data"),
    "cut.catz": (lambda: ZIPPED[:-30], "damaged, cut off"),
    "cut.zip": (lambda: ZIPPED[:100], "damaged, cut off"),
    "wrong.bsr": (lambda: b"Rar!\x1a\x07\x00", "not a zip file"),
    "empty.catz": (lambda: zipped({}), "archive is empty"),
    "two.catz": (lambda: zipped({"a.cat": GOOD, "b.cat": GOOD}), "several files"),
    "photos.zip": (lambda: zipped({"a.jpg": b"photo"}), "holds no game data"),
    "bzip.zip": (lambda: zipped({"a.cat": GOOD}, zipfile.ZIP_BZIP2), "not packed as a plain zip"),
    "many.zip": (lambda: zipped({f"{n}.cat": b"" for n in range(5001)}), "more than 5,000 files"),
    "bomb.catz": (lambda: zipped({"a.cat": bytes(33 * MEGABYTE)}), "unpacked: it is larger"),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_refusal_names_the_file_and_the_cause(name):
    content, cause = FAULTS[name]
    with pytest.raises(DataError, match=f"^{name}.*{cause}"):
        read(Source(name, content()))


@pytest.mark.parametrize("nested", [False, True])
def test_small_files_count_together_towards_the_unpacked_limit(monkeypatch, nested):
    monkeypatch.setattr(files, "MAX_UNPACKED_SIZE", MEGABYTE)
    book = catalogue(" " * 400_000).content
    suffix, content = ("catz", zipped({"a.cat": book})) if nested else ("cat", book)
    with pytest.raises(DataError, match=r"all\.zip, unpacked: it is larger than the limit of 1 MB"):
        read(archive("all.zip", {f"{n}.{suffix}": content for n in range(3)}))


def test_an_archive_that_understates_a_size_is_not_believed():
    content = bytearray(zipped({"a.cat": GOOD + b" " * MEGABYTE}))
    size = content.index(files.DIRECTORY_ENTRY) + 24
    content[size : size + 4] = len(GOOD).to_bytes(4, "little")
    with pytest.raises(DataError, match="damaged"):
        read(Source("liar.catz", bytes(content)))


def test_a_large_file_on_disk_is_refused(tmp_path):
    with (tmp_path / "large.zip").open("wb") as file:
        file.truncate(65 * MEGABYTE)
    with pytest.raises(DataError, match=r"large\.zip: it is larger than the limit of 64 MB"):
        read(tmp_path / "large.zip")


@settings(max_examples=400)
@given(st.sampled_from([("a.cat", GOOD), ("a.catz", ZIPPED), ("a.zip", ZIPPED)]), st.data())
def test_damage_anywhere_gives_a_book_or_a_refusal(file, data):
    name, content = file
    at, damage = data.draw(st.integers(0, len(content))), data.draw(st.binary(max_size=8))
    with suppress(DataError):
        assert len(read(Source(name, content[:at] + damage + content[at + len(damage) :]))) == 1
