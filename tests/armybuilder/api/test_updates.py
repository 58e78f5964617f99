from codex.models import Codex
from tests.revisions import correct


def test_an_update_is_previewed_accepted_and_undone(mine):
    assert mine("GET", "update/") == {"version": 1, "update": None}
    correct(Codex.objects.get(name="Space Marines"), "Captain", "price", "400")
    assert mine("GET")["report"]["points"] == 215

    update = mine("GET", "update/")["update"]
    assert update["books"][0]["new"]["errata"] == ["Captain, price: 90 → 400"]
    assert update["prices"] == [
        {"place": "Captain", "what": "points", "before": "90", "after": "400"}
    ]
    assert [problem["code"].split(".")[0] for problem in update["new_problems"]] == ["points"]
    mine("POST", "update/", {"version": 1, "key": "another"}, expect=400)
    mine("POST", "update/", {"version": 0, "key": update["key"]}, expect=409)
    accepted = mine("POST", "update/", {"version": 1, "key": update["key"]})
    assert accepted["report"] == update["report"]
    assert mine("POST", "undo/", {"version": 2})["report"]["points"] == 215


def test_a_codexs_revisions_and_their_changes(anyone):
    codex = Codex.objects.get(name="Space Marines")
    correct(codex, "Captain", "WS", "7")
    new, old = anyone("GET", f"codexes/{codex.pk}/revisions/")
    assert anyone("GET", f"codexes/{codex.pk}/")["errata"] == new["errata"] != old["errata"]
    assert anyone("GET", f"codexes/{codex.pk}/changes/?since={old['digest']}") == [
        {"kind": "changed", "place": ["Captain"], "what": "WS", "before": "6", "after": "7"}
    ]
    anyone("GET", f"codexes/{codex.pk}/changes/?since=nothing", expect=404)
