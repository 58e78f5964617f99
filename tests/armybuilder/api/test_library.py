import pytest


def test_every_kind_is_listed_and_read_but_not_written(anyone, django_assert_max_num_queries):
    for kind in ("systems", "codexes", "units", "unit-types", "wargear", "rules"):
        with django_assert_max_num_queries(5):
            first = anyone("GET", f"{kind}/")["results"][0]
        assert anyone("GET", f"{kind}/{first['id']}/").items() >= first.items()
        assert anyone.client.delete(f"/api/v1/{kind}/{first['id']}/").status_code == 405
        anyone("GET", f"{kind}/{10**30}/", expect=404)


def test_search_filters_and_pages(anyone):
    (rhino,) = anyone("GET", "units/?search=RHINO")["results"]
    assert (rhino["seats"], "Tank" in rhino["types"]) == (10, True)
    page = anyone("GET", f"units/?codex={rhino['codex']}&page_size=2&page=2")
    assert len(page["results"]) == 2 and page["next"] and page["previous"]
    for query in (f"codex={10**30}", f"system={10**30}", "search=%25"):
        assert anyone("GET", f"units/?{query}")["count"] == 0


@pytest.mark.parametrize(("query", "cause"), [("codex=x", "codex: "), ("search=%00", "Null")])
def test_a_bad_query_is_refused(anyone, query, cause):
    assert cause in anyone("GET", f"units/?{query}", expect=400)["error"]
