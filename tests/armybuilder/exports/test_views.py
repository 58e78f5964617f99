import re
from io import BytesIO

import pytest
from django.test import Client
from django.urls import reverse
from msgspec.structs import replace
from pypdf import PdfReader

from armybuilder.exports.formats import FORMATS
from armybuilder.lists import services, sharing
from armybuilder.lists.models import StoredList
from rules.games.registry import HOME_GAME

OFFERED = [key for key, each in FORMATS.items() if each.is_offered(HOME_GAME)]
SUFFIXES = ["", "/print/", *(f".{suffix}" for suffix in OFFERED)]


def owners_urls(stored):
    downloads = [reverse("exports:download", args=[stored.id, suffix]) for suffix in OFFERED]
    return [reverse(f"exports:{name}", args=[stored.id]) for name in ("menu", "print")] + downloads


def rename(stored, name):
    army_list = replace(stored.army_list, name=name)
    return services.replace_list(stored=stored, version=stored.version, army_list=army_list).stored


def test_only_the_owner_exports_by_id(client, stored):
    for url in owners_urls(stored):
        assert client.get(url).status_code == 200, url
        assert Client().get(url).status_code == 404, url


def test_a_share_link_reads_only_and_hides_the_id(stored):
    stranger = Client()
    for suffix in SUFFIXES:
        response = stranger.get(stored.share_url + suffix)
        assert response.status_code == 200, suffix
        assert "noindex" in response["X-Robots-Tag"]
        assert str(stored.id).encode() not in response.content + response.serialize_headers()
        assert stranger.post(stored.share_url + suffix).status_code == 405


def test_a_withdrawn_link_stops_even_for_a_cached_copy(client, stored):
    urls = [stored.share_url + suffix for suffix in SUFFIXES]
    etags = [client.get(url)["ETag"] for url in urls]
    sharing.withdraw_link(stored=stored)
    for url, etag in zip(urls, etags, strict=True):
        assert client.get(url, headers={"If-None-Match": etag}).status_code == 404
    assert "without a QR code" in client.get(reverse("exports:menu", args=[stored.id])).text


@pytest.mark.parametrize("suffix", ["", ".pdf"])
def test_a_copy_is_good_until_the_list_changes(client, stored, suffix):
    url = stored.share_url + suffix
    headers = {"If-None-Match": client.get(url)["ETag"]}
    assert client.get(url, headers=headers).status_code == 304
    assert client.get(f"{url}?paper=letter", headers=headers).status_code == 200
    rename(stored, "Changed")
    assert client.get(url, headers=headers).status_code == 200


def test_the_share_page_has_a_preview_and_keeps_names_as_text(client, store):
    page = client.get(store(name='<script>"x"</script>').share_url).text
    assert '<meta property="og:title" content="&lt;script&gt;&quot;x&quot;&lt;/script&gt;">' in page
    assert 'content="Space Marines · 2000 of 2000 points · Legal' in page
    assert "<script>" not in page


def test_a_stranger_makes_their_own_copy(stored):
    stranger = Client(enforce_csrf_checks=True)
    page = stranger.get(stored.share_url).text
    action, token = re.search(r'action="(.+?)">\s*<input[^>]+value="(.+?)"', page).groups()
    assert stranger.post(action, {"csrfmiddlewaretoken": token}).status_code == 302
    assert StoredList.objects.exclude(owner=stored.owner).get().points == 2000


def test_the_qr_code_stays_on_the_version_that_was_printed(client, stored):
    pdf = client.get(reverse("exports:download", args=[stored.id, "pdf"])).content
    link = PdfReader(BytesIO(pdf)).pages[0]["/Annots"][0].get_object()["/A"]["/URI"]
    rename(stored, "Changed")
    assert "<h1>Changed</h1>" in Client().get(stored.share_url).text
    assert "<h1>Ultramarines Strike Force</h1>" in Client().get(link).text


@pytest.mark.parametrize(
    ("name", "header"),
    [
        ('../a"; x=1\r\nSet-Cookie: b', 'attachment; filename="a-x1-set-cookie-b.txt"'),
        ("Λόχ", "attachment; filename*=utf-8''%CE%BB%CF%8C%CF%87.txt"),
        ("!!!", 'attachment; filename="army-list.txt"'),
    ],
)
def test_a_name_stays_text_in_a_header(client, store, name, header):
    response = client.get(reverse("exports:download", args=[store(name=name).id, "txt"]))
    assert response["Content-Disposition"] == header


def test_bad_choices_are_refused(client, stored):
    response = client.get(f"{stored.share_url}.pdf?layout=poster")
    assert response.status_code == 400
    assert response.text == 'layout: "poster" is none of tournament, roster, cards.'
    assert client.get(f"{stored.share_url}.pdf?layout=Cards&paper=Letter").status_code == 200
    assert client.get(f"{stored.share_url}.exe").status_code == 404


def test_the_menu_warns_of_characters_that_will_not_print(client, store):
    assert "U+9F8D" in client.get(reverse("exports:menu", args=[store(name="龍").id])).text


def test_robots_may_fetch_a_share_page_but_none_of_its_exports(client, stored):
    rules = re.findall(r"Disallow: (.+)", client.get("/robots.txt").text)
    barred = re.compile("|".join(re.escape(rule).replace(r"\*", ".*") for rule in rules))
    urls = [stored.share_url + suffix for suffix in SUFFIXES] + owners_urls(stored)
    assert [url for url in urls if not barred.match(url)] == [stored.share_url]


def test_a_game_without_an_app_does_not_offer_its_layout(client, stored):
    refused = client.get(f"{stored.share_url}.app")
    assert (refused.status_code, "no official app" in refused.text) == (400, True)
    for page in (stored.share_url, reverse("exports:menu", args=[stored.id])):
        assert "Official app" not in client.get(page).text
