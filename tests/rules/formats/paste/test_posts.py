"""Whole lists in the styles of forum posts."""

from collections import Counter
from functools import cache
from pathlib import Path

import pytest
import yaml

from codex.store.folder import FolderShelf, bundled_folders
from rules.evaluation import evaluate
from rules.formats.paste import read_pasted

POSTS = yaml.load(Path(__file__).with_name("posts.yaml").read_bytes(), yaml.CSafeLoader)


@cache
def with_bundled(folder):
    return FolderShelf(*bundled_folders(), folder)


@pytest.mark.parametrize("post", POSTS, ids=lambda post: post["id"])
def test_a_post_is_read_as_its_army_or_asked_about(request, bundled, post):
    shelf = bundled
    if post["data"] != "bundled":
        shelf = with_bundled(request.getfixturevalue("shared") / "corpus" / post["data"])
    pasted = read_pasted(post["text"], shelf)
    assert pasted.unplaced == []
    assert [each.line for each in pasted.unanswered] == post.get("asks", [])
    if "units" in post:
        units = evaluate(pasted.army_list, shelf).army.units.values()
        found = Counter(f"{it.name.strip()} {it.size}/{it.points}" for it in units)
        assert found == Counter(post["units"].split("; "))
